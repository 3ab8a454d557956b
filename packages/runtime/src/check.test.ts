import { http, op, say, script, toolOf, when } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { checkSave, checkTool, secretsUsedBy } from './check.ts';
import { freezeTool } from './freeze.ts';

const broken = toolOf([say('a'), script('const a = ;')]);

test('an invalid schema is refused at save, and a script that does not compile only at publish', async () => {
  expect(checkSave(toolOf([], { json_schema: { required: 1 } }))).toMatchObject([{ path: null, field: 'json_schema' }]);
  expect(checkSave(broken)).toEqual([]);
  expect(await checkTool(broken, {})).toMatchObject([
    { severity: 'error', path: '1', field: 'config.source_ts', line: 2, column: 11 },
  ]);
});

test('freezing refuses an empty tree and a script that does not compile', async () => {
  await expect(freezeTool(toolOf([]))).rejects.toThrow('operations is empty');
  await expect(freezeTool(broken)).rejects.toThrow('Operation 1, line 2, column 11');
});

test('freezing compiles afresh, derives silent and leaves the tests behind', async () => {
  const sent = op('code', { source_ts: 'export default () => "source"', compiled_js: 'client' }, { silent: true });
  const frozen = await freezeTool(toolOf([when(1, 'eq', 1, [sent])], { tests: [] }));
  expect(frozen.operations[0].then[0].config.compiled_js).toContain('source');
  expect([frozen.silent, 'tests' in frozen]).toEqual([true, false]);
});

test('lists the secrets of templates and scripts, each once', async () => {
  const tool = toolOf([http('{{secrets.A}}'), when(1, 'eq', 1, [script('return input.secrets.A + input.secrets.B;')])]);
  expect(await secretsUsedBy(tool)).toEqual(['A', 'B']);
});
