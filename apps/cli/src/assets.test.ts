import { checkTool } from '@optree/runtime';
import { KIND_NAMES, listOperations } from '@optree/tree';
import { expect, test } from 'vitest';
import { readAssets } from './assets.ts';
import { optree, ROOT } from './testing/cli.ts';

const { examples } = readAssets();

test.each(examples)('$name has no error or warning in a new workspace, and calls only .example hosts', async (tool) => {
  expect(await checkTool(tool, { secrets: new Map(), agentIds: new Set() })).toEqual([]);
  // An XML namespace looks like a URL, but is never called.
  const text = JSON.stringify(tool).replaceAll(/xmlns:\w+=\\"[^"]*"/g, '');
  for (const [, host] of text.matchAll(/https?:\/\/([^/"]+)/g)) expect(host).toMatch(/\.example$/);
});

test("the examples' saved tests pass, and reach every operation", async () => {
  const { status, stdout } = await optree('test', `${ROOT}/examples`);
  expect(status, stdout).toBe(0);
  expect(stdout.match(/ (\d+) of \1 operations covered\n/g)).toHaveLength(examples.length);
});

test('the examples use every kind, and the first is a lookup, a script and a branch', () => {
  const used = examples.flatMap((tool) => listOperations(tool.operations ?? []).map(({ operation }) => operation.kind));
  expect(new Set(used)).toEqual(new Set(KIND_NAMES));
  expect(examples[0]?.operations?.map(({ kind }) => kind)).toEqual(['http', 'code', 'if']);
});
