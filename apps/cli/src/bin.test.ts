import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { start } from './testing/process.ts';

test('an older Node is refused in one line', async () => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'22.12.0'})`;
  expect(await start(['--version'], {}, ['--import', pretend]).ended).toEqual({
    status: 1,
    stdout: '',
    stderr: 'optree: Optree needs Node 24 or later, and this is Node 22.12.0.\n',
  });
});

test('--version', async () => {
  expect(await start(['--version']).ended).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test.each([[['push', '--help']], [['help', 'push']]])("%j lists the command's own flags", async (words) => {
  expect(await start(words).ended).toMatchObject({ status: 0, stdout: expect.stringContaining('--publish') });
});

test('a mistyped command gets a suggestion', async () => {
  expect(await start(['valdate']).ended).toMatchObject({ status: 1, stderr: expect.stringContaining('validate') });
});
