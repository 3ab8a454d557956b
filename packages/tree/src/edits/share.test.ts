import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listOperations } from '../index.ts';
import { operationChain, say, when } from '../testing/index.ts';
import { shareOperations } from './share.ts';

test('gives the new JSON, whatever the old was', async () => {
  await fc.assert(
    fc.property(operationChain, operationChain, (previous, next) => {
      expect(JSON.stringify(shareOperations(previous, next))).toBe(JSON.stringify(next));
    }),
  );
});

test('a copy of a tree becomes the tree itself', async () => {
  await fc.assert(
    fc.property(operationChain, (tree) =>
      shareOperations(tree, structuredClone(tree)).every((operation, index) => operation === tree[index]),
    ),
  );
});

test('uses each old operation once, and keeps the config of an if whose branch changed', () => {
  const previous = [say('a'), when(1, 'eq', 1, [say('b')], [])];
  const shared = shareOperations(previous, [say('a'), say('a'), when(1, 'eq', 1, [], [say('b')])]);
  expect(new Set(listOperations(shared).map(({ operation }) => operation)).size).toBe(4);
  expect(shared[0]).toBe(previous[0]);
  expect(shared[2]?.config).toBe(previous[1]?.config);
  expect(shared[2]?.else?.[0]).toBe(previous[1]?.then?.[0]);
});
