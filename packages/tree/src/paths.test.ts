import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listOperations, mapOperations, operationAt, routeTo } from './paths.ts';
import { operationChain, say, when } from './testing/index.ts';

const tree = [say('a'), when(1, 'eq', 1, [say('b')], [say('c'), say('d')])];

test('lists parents first, and then before else', () => {
  expect(listOperations(tree).map(({ path }) => path)).toEqual(['0', '1', '1.then.0', '1.else.0', '1.else.1']);
});

test('a route holds what runs on the way, and nothing of the other branch', () => {
  expect(routeTo(tree, '1.else.1').map(({ path }) => path)).toEqual(['0', '1', '1.else.0', '1.else.1']);
});

test('a text finds an operation only if it is exactly its path', () => {
  const segments = fc.constantFrom(
    '0',
    '1',
    '2',
    '01',
    '-1',
    '1e0',
    '',
    ' ',
    'then',
    'else',
    'config',
    'length',
    '__proto__',
  );
  return fc.assert(
    fc.property(operationChain, fc.array(segments, { maxLength: 5 }), (chain, guess) => {
      const placed = new Map(listOperations(chain).map(({ path, operation }) => [path, operation]));
      for (const path of [...placed.keys(), guess.join('.')]) expect(operationAt(chain, path)).toBe(placed.get(path));
    }),
  );
});

test('mapping with no change gives the same JSON', () => {
  return fc.assert(
    fc.property(
      operationChain,
      (chain) => void expect(JSON.stringify(mapOperations(chain, (same) => same))).toBe(JSON.stringify(chain)),
    ),
  );
});
