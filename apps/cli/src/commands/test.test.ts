import { expect, test } from 'vitest';
import { greet, optree, say, scratch } from '../testing/cli.ts';

const operations = [{ kind: 'if', config: { left: 1, op: 'eq', right: 1 }, then: [say('Yes.')], else: [say('No.')] }];
const says = (text) => ({ name: `says ${text}`, expect: { effects: [{ text }] } });

test('differences and coverage are shown, and a failure exits 1', async () => {
  const file = scratch().write('a.json', { name: 'a', operations, tests: [says('Yes.'), says('No.')] });
  const { status, stdout } = await optree('test', file);
  expect(status).toBe(1);
  expect(stdout.split('\n')).toEqual([
    file,
    '  ✓ says Yes.',
    '  ✗ says No.',
    '      effects.0.text is "Yes.", expected "No."',
    '  2 of 3 operations covered. No test gets as far as 0.else.0',
    '1 passed, 1 failed',
    '',
  ]);
});

test('a file that cannot run fails without stopping the rest', async () => {
  const folder = scratch();
  folder.write('a.json', greet());
  folder.write('b.json', { name: 'b', tests: [says('Yes.')] });
  folder.write('c.json', { name: 'c', operations, tests: [says('Yes.')] });
  const { status, stdout, stderr } = await optree('test', folder.path);
  expect(status).toBe(1);
  expect(stderr).toMatch(/b.json:1:1: operations is empty/);
  expect(stdout).toContain('1 passed, 0 failed, 2 files not tested');
});

test('a tool with no tests fails only if it is named, or if nothing else is tested', async () => {
  const folder = scratch();
  const untested = folder.write('a.json', greet());
  expect((await optree('test', folder.path)).status).toBe(1);
  const tested = folder.write('c.json', { name: 'c', operations, tests: [says('Yes.')] });
  expect(await optree('test', folder.path)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('a.json has no saved tests'),
  });
  expect((await optree('test', untested, tested)).status).toBe(1);
});
