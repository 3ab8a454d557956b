import type { Operation } from '@optree/tree';
import { say, toolOf } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { createIndexer } from '../../document/tree-index.ts';
import { anchored } from './anchor.ts';
import { layOut } from './lay-out.ts';

const LINES = Array.from({ length: 100 }, (_, index) => say(`Line ${index}`));
const TOP_OF_TREE = { x: -500, y: 0, width: 1000, height: 2000 };

function insertAt(position: number, lines = LINES) {
  const index = createIndexer();
  const lay = (operations: Operation[], top = 0) =>
    layOut({ ...index(operations), tool: toolOf(operations), collapsed: new Set(), hasProblem: () => false, top });
  const before = lay(lines);
  const operations = lines.toSpliced(position, 0, say('New'));
  const after = anchored(lay(operations), before, TOP_OF_TREE);
  const moved = [...before.items.values()].filter(({ id, y }) => after.items.get(id)?.y !== y).map(({ id }) => id);
  return { after, moved, unshifted: (top: number) => lay(operations, top) };
}

test('an insert at the top moves only what is above it, and changes no distance', () => {
  const { after, moved, unshifted } = insertAt(1);
  expect(moved).toEqual(['tool', 'op1.slot', 'op1']);
  expect(after).toEqual(unshifted(after.bounds.y));
});

test('an insert low in the view leaves the top in place, however much lies below the view', () => {
  expect(insertAt(20).after.bounds.y).toBe(0);
});

test('a small tree is never shifted', () => {
  expect(insertAt(0, LINES.slice(0, 5)).after.bounds.y).toBe(0);
});
