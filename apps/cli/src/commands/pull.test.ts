import { readdirSync, readFileSync } from 'node:fs';
import { LIMITS } from '@optree/tree';
import { say, when } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { greet, optree, scratch, workspace } from '../testing/cli.ts';

async function pulled() {
  const [{ tools }, folder] = [await workspace(), scratch()];
  const { id } = await tools.create(greet());
  const pull = (...flags) => optree('pull', folder.path, ...flags);
  expect(await pull()).toMatchObject({ status: 0, stdout: expect.stringContaining('greet.json: created') });
  return { tools, folder, id, pull };
}

test('a file holds only what its author wrote, and its revision and hash are recorded', async () => {
  const { folder, id } = await pulled();
  expect(folder.text('greet.json')).toBe(`${JSON.stringify(greet(), null, 2)}\n`);
  expect(folder.json('.optree-sync.json')).toEqual({
    [id]: { file: 'greet.json', revision: 1, hash: expect.stringMatching(/^[\da-f]{64}$/) },
  });
});

test('formatting is no change, and $schema survives one', async () => {
  const { tools, folder, pull } = await pulled();
  const saved = `\uFEFF${JSON.stringify({ $schema: './s.json', ...greet() })}\r\n`;
  folder.write('greet.json', saved);
  await pull();
  expect(folder.text('greet.json')).toBe(saved);
  await tools.update('greet', greet('Hi.'));
  expect(await pull()).toMatchObject({ status: 0 });
  expect(folder.json('greet.json')).toEqual({ $schema: './s.json', ...greet('Hi.') });
});

test.each([
  ['an edit', JSON.stringify(greet('Mine.'))],
  ['a half-made edit', '{"name": '],
])('%s is kept until --force, and refused once both sides have changed', async (_, mine) => {
  const { tools, folder, pull } = await pulled();
  folder.write('greet.json', mine);
  expect(await pull()).toMatchObject({ status: 0, stdout: expect.stringContaining('kept') });
  await tools.update('greet', greet('Theirs.'));
  await tools.create({ name: 'other' });
  expect(await pull()).toMatchObject({ status: 1, stderr: expect.stringContaining('both changed since revision 1') });
  expect(folder.text('greet.json')).toBe(mine);
  expect(folder.json('other.json')).toEqual({ name: 'other' });
  expect(await pull('--force')).toMatchObject({ status: 0 });
  expect(folder.json('greet.json')).toEqual(greet('Theirs.'));
});

test('a file that was never synced is not overwritten', async () => {
  const { tools, folder, pull } = await pulled();
  await tools.create({ name: 'other' });
  folder.write('other.json', 'notes');
  expect(await pull()).toMatchObject({ status: 1, stderr: expect.stringContaining('never synced') });
  expect(folder.text('other.json')).toBe('notes');
});

test("a file follows its tool's rename", async () => {
  const { tools, folder, pull } = await pulled();
  await tools.update('greet', { name: 'welcome' });
  await pull();
  expect(readdirSync(folder.path).sort()).toEqual(['.optree-sync.json', 'welcome.json']);
  expect(folder.json('welcome.json').name).toBe('welcome');
});

test('a new tool may take the name that another gave up', async () => {
  const { tools, folder, pull } = await pulled();
  await tools.update('greet', { name: 'welcome' });
  await tools.create(greet('New.'));
  expect(await pull()).toMatchObject({ status: 0 });
  expect([folder.json('greet.json'), folder.json('welcome.json')]).toEqual([
    greet('New.'),
    { ...greet(), name: 'welcome' },
  ]);
});

test('a damaged record is named, and no file is touched', async () => {
  const { tools, folder, pull } = await pulled();
  await tools.update('greet', greet('Hi.'));
  folder.write('.optree-sync.json', '{\n<<<<<<< HEAD\n}');
  expect(await pull()).toMatchObject({ status: 1, stderr: expect.stringMatching(/sync.json:2:1: .*merge conflict/) });
  expect(folder.json('greet.json')).toEqual(greet());
});

test('a deep tool of 5,000 operations, with a number past 2^53, is pulled, pushed and posted whole', async () => {
  let operations = Array.from({ length: 4900 }, (_, index) => say(`Line ${index}.`));
  for (let depth = 0; depth < 100; depth++) operations = [when(1, 'eq', 1, operations, [])];
  const tool = { name: 'large', json_schema: { properties: { id: { maximum: 1e18 } } }, operations };
  expect(JSON.stringify(tool, null, 2).length).toBeGreaterThan(LIMITS.requestBytes);
  const [{ tools, url }, folder] = [await workspace(), scratch()];
  await tools.create(tool);
  expect(await optree('pull', folder.path)).toMatchObject({ status: 0 });

  await tools.delete('large');
  expect(await optree('push', folder.path)).toMatchObject({ status: 0 });
  expect(await tools.get('large')).toMatchObject(tool);

  await tools.delete('large');
  const body = readFileSync(`${folder.path}/large.json`);
  const headers = { authorization: `Bearer ${process.env.OPTREE_KEY}` };
  expect(await (await fetch(`${url}/v1/tools`, { method: 'POST', headers, body })).json()).toMatchObject(tool);
});
