import { listOperations, readsOf, type Tool, toolIssues } from '@optree/tree';
import { http, script, takes, toolOf, validTool } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { renameArgument } from './rename-argument.ts';

function renamed(tool: Tool, from: string, to: string) {
  const result = renameArgument(tool, from, to);
  if ('problem' in result) throw new Error(result.problem);
  return result.tool;
}

test('the schema, templates, scripts and saved tests all follow, and nothing else', () => {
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
  expect(JSON.stringify(renamed(tool('id'), 'id', 'order_id'))).toBe(JSON.stringify(tool('order_id')));
});

test.each(['b', '', '1st', 'two words', 'a.b'])('the name %j is refused', (name) => {
  expect(renameArgument(toolOf([], takes('a', 'b')), 'a', name)).toHaveProperty('problem');
});

test('a valid tool stays valid, reads nothing by the old name, and is itself again when renamed back', () => {
  return fc.assert(
    fc.property(validTool, fc.constantFrom('ab', '__proto__', 'größe'), (tool, name) => {
      const after = renamed(tool, 'a', name);
      expect(toolIssues(after, { script: () => undefined }).filter(({ severity }) => severity === 'error')).toEqual([]);
      const reads = listOperations(after.operations ?? []).flatMap(({ operation }) => readsOf(operation));
      expect(reads.filter(({ root, path }) => root === 'args' && path[0] === 'a')).toEqual([]);
      expect(JSON.stringify(renamed(after, name, 'a'))).toBe(JSON.stringify(tool));
    }),
  );
});
