import { scriptFacts } from '@optree/runtime';
import { listOperations, readsOf, scriptSource, type Tool, toolIssues } from '@optree/tree';
import { http, script, takes, toolOf, validTool } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { renamedArgument } from './follow-renames.ts';
import { renameArgument } from './rename-argument.ts';

async function renamed(tool: Tool, from: string, to: string) {
  const sources = listOperations(tool.operations ?? []).flatMap(({ operation }) => scriptSource(operation) ?? []);
  const facts = await Promise.all(sources.map(scriptFacts));
  const result = renameArgument(tool, from, to, (source) => facts[sources.indexOf(source)]);
  if ('problem' in result) throw new Error(result.problem);
  return result.tool;
}

test('the schema, templates, scripts and saved tests all follow, and nothing else', async () => {
  const tool = (name: string) =>
    toolOf(
      [
        http(`https://shop.example/{{args.${name}.0}}`, {
          body: { '{{args.id}}': [`{{args.${name}}}`, '{{args.ids}}', '{{vars.id}}'] },
        }),
        script(`return [input.args.${name}, '{{args.id}}']`),
      ],
      {
        json_schema: {
          properties: {
            first: { properties: { id: {} }, required: ['id'] },
            [name]: { enum: ['id'] },
            last: { $ref: `#/properties/${name}` },
          },
          required: [name],
          dependentRequired: { [name]: ['first'], last: [name] },
          anyOf: [{ required: [name] }, { properties: { [name]: { const: 'id' } } }],
        },
        tests: [{ name: 'works', arguments: { [name]: 'id' }, expect: { ok: true } }],
      },
    );
  expect(JSON.stringify(await renamed(tool('id'), 'id', 'order_id'))).toBe(JSON.stringify(tool('order_id')));
});

test.each(['b', '', '1st', 'two words', 'a.b'])('the name %j is refused', (name) => {
  expect(renameArgument(toolOf([], takes('a', 'b')), 'a', name, () => undefined)).toHaveProperty('problem');
});

test('a valid tool stays valid, reads nothing by the old name, and is itself again when renamed back', () => {
  return fc.assert(
    fc.asyncProperty(validTool, fc.constantFrom('ab', '__proto__', 'größe'), async (tool, name) => {
      const after = await renamed(tool, 'a', name);
      expect(toolIssues(after, { script: () => undefined }).filter(({ severity }) => severity === 'error')).toEqual([]);
      const reads = listOperations(after.operations ?? []).flatMap(({ operation }) => readsOf(operation));
      expect(reads.filter(({ root, path }) => root === 'args' && path[0] === 'a')).toEqual([]);
      expect(JSON.stringify(await renamed(after, name, 'a'))).toBe(JSON.stringify(tool));
    }),
  );
});

test('a value that a test still holds under the new name gives way', async () => {
  const tool = toolOf([], {
    ...takes('a'),
    tests: [{ name: 'works', arguments: { a: 1, b: 2 }, expect: { ok: true } }],
  });
  expect((await renamed(tool, 'a', 'b')).tests[0].arguments).toEqual({ b: 1 });
});

test('a rename is told apart from other changes of a schema', () => {
  const change = (before, after) => renamedArgument(takes(...before).json_schema, takes(...after).json_schema);
  expect(change('abc', 'axc')).toEqual(['b', 'x']);
  for (const other of ['ac', 'abcx', 'acx', 'cba', 'xyc']) expect(change('abc', other)).toBeUndefined();
});
