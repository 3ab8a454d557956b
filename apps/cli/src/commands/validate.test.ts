import { join } from 'node:path';
import { expect, test } from 'vitest';
import { greet, optree, say, scratch } from '../testing/cli.ts';

test('every problem of every file is listed with its line', async () => {
  const folder = scratch();
  const script = { kind: 'code', config: { source_ts: '\nexport default (' } };
  const bad = folder.write('bad.json', { ...greet(), sillent: true, operations: [say('{{tooldata.eta}}'), script] });
  const broken = folder.write('broken.json', '{\r\n"name": "a"\r\n"operations": []}');
  folder.write('good.json', greet());
  for (const other of ['.optree-sync.json', 'tool.schema.json', 'notes.txt']) folder.write(other, 'skipped');

  const { status, stdout } = await optree('validate', folder.path, bad);
  expect(status).toBe(1);
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(`^${bad}:8:9: Operation 0: .*eta`),
    expect.stringMatching(`^${bad}:14:9: Operation 1: .*line 2, column \\d+ of the script`),
    expect.stringMatching(`^${bad}:18:3: sillent .* Did you mean silent`),
    `${broken}:3:1: Not valid JSON: a comma is missing before this.`,
    '1 of 3 files valid, 0 warnings',
    '',
  ]);
});

test('warnings pass, and secrets are taken as existing', async () => {
  const config = { method: 'GET', url: 'https://a.example', headers: { 'X-Key': '{{secrets.KEY}}' } };
  const { status, stdout } = await optree('validate', scratch().write('a.json', [{ kind: 'http', config }]));
  expect(status).toBe(0);
  expect(stdout).toMatch(/warning: description is empty.*\n1 of 1 file valid, 1 warning\n$/);
});

test('a file that cannot be read is named, and the others are still checked', async () => {
  const folder = scratch();
  const latin = folder.write('latin.json', Buffer.from(JSON.stringify(greet('Grüß dich')), 'latin1'));
  const missing = join(folder.path, 'missing.json');
  expect(await optree('validate', missing, latin, folder.write('a.json', greet()))).toEqual({
    status: 1,
    stdout: '1 of 3 files valid, 0 warnings\n',
    stderr: `optree: Cannot read ${missing}: no such file or directory.\noptree: Cannot read ${latin}: it is not UTF-8 text. Save it as UTF-8.\n`,
  });
});

test('an empty folder is no success', async () => {
  expect(await optree('validate', scratch().path)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no .json files'),
  });
});
