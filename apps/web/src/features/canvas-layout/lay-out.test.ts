import type { Operation, Tool } from '@optree/tree';
import { http, nestedIfs, op, say, script, toolOf, validTool, when } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createIndexer } from '../../document/tree-index.ts';
import { slotNear, stopToward } from './find.ts';
import { centerOf, type Item, overlaps, TOOL_ID } from './items.ts';
import { layOut } from './lay-out.ts';

function lay(tool: Tool, collapsed: string[] = []) {
  const { idAt } = createIndexer()(tool.operations ?? []);
  return { idAt, ...layOut({ tool, idAt, collapsed: new Set(collapsed), hasProblem: (id) => id.endsWith('2') }) };
}
const told = (operations: Operation[], fields = {}) =>
  [...lay(toolOf(operations, fields)).items.values()].flatMap((item) => (item.type === 'leaf' ? item.told : []));

test('every operation has a card, nothing overlaps, and all is within the bounds', async () => {
  await fc.assert(
    fc.property(validTool, (tool) => {
      const { items, idAt, bounds } = lay(tool);
      const all = [...items.values()];
      expect(all.filter(({ type }) => type === 'card').map(({ id }) => id)).toEqual([...idAt.values()]);
      expect(all.filter((item, i) => all.slice(i + 1).some((other) => overlaps(item, other)))).toEqual([]);
      expect(Math.min(...all.map(({ x }) => x))).toBe(bounds.x);
      expect(Math.max(...all.map(({ x, width }) => x + width))).toBe(bounds.x + bounds.width);
      expect(Math.max(...all.map(({ y, height }) => y + height))).toBe(bounds.height);
    }),
  );
});

test('the arrow keys reach every card, and a drop on a slot finds that slot', async () => {
  await fc.assert(
    fc.property(validTool, (tool) => {
      const layout = lay(tool);
      const reached = new Set([layout.items.get(TOOL_ID) as Item]);
      for (const from of reached) {
        for (const way of ['down', 'left', 'right'] as const) reached.add(stopToward(layout, from, way) ?? from);
      }
      for (const item of layout.items.values()) {
        if (item.type === 'card') expect(reached).toContain(item);
        if (item.type === 'slot') expect(slotNear(layout, centerOf(item))).toBe(item);
      }
    }),
  );
});

test('the then lane stays near its if, however wide the tree is', () => {
  const { items, idAt } = lay(toolOf([when(1, 'eq', 1, nestedIfs(40), nestedIfs(40))]));
  const xOf = (path: string) => items.get(idAt.get(path) as string)?.x as number;
  expect(xOf('0') - xOf('0.then.0')).toBeLessThan(300);
});

test('a collapsed lane counts what it hides', () => {
  const { items } = lay(toolOf([when(1, 'eq', 1, nestedIfs(2), [say('no')])]), ['op1.then']);
  expect(items.get('op1.then')).toMatchObject({ hidden: 3 });
  expect([...items.values()].filter(({ type }) => type === 'card')).toHaveLength(2);
});

test('each leaf says what the model is told there', () => {
  const lookup = http('https://shop.example');
  expect(told([when(1, 'eq', 1, [lookup], [say('no')])])).toEqual(['the HTTP request result', '“Done.”']);
  expect(told([lookup, when(1, 'eq', 1, [script('')], [op('end_call', {})])])).toEqual([
    '2 results',
    'nothing: the call ends',
  ]);
  expect(told([{ ...lookup, silent: true }, say('hi')])).toEqual(['nothing: no result is passed on']);
  expect(told([lookup], { silent: true })).toEqual(['nothing: the tool is silent']);
});
