import { anyValue } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMPARISONS } from './compare.ts';

const holds = (left, operator, right) => COMPARISONS[operator](left, right, JSON.stringify);

// biome-ignore format: a table
test.each([
  [7, 'eq', '7', true], ['1.5', 'eq', 1.5, true], ['07', 'eq', 7, false], ['7.0', 'eq', 7, false], [' 7', 'eq', 7, false],
  ['true', 'eq', true, false], ['', 'eq', null, false], [0, 'eq', false, false], [null, 'eq', null, true], ['a', 'eq', 'A', false],
  [{ a: 1, b: { c: [] } }, 'eq', { b: { c: [] }, a: 1 }, true], [[1, 2], 'eq', [2, 1], false], [[], 'eq', {}, false], [[1], 'eq', ['1'], false],
  ['10', 'gt', '9', true], ['09', 'lt', 10, true], ['-0.5', 'lt', '-.25', true], ['2.50', 'gte', 2.5, true], ['2.50', 'lte', 2.5, true], ['-0', 'lt', 0, false],
  ['9007199254740993', 'gt', '9007199254740992', true], ['-9007199254740993', 'lt', '-9007199254740992', true], [1e21, 'gte', 1e21, true],
  [0, 'exists', null, true], [false, 'exists', null, true], [' ', 'exists', null, true], [[null], 'exists', null, true],
  [null, 'exists', null, false], ['', 'exists', null, false], [[], 'exists', null, false], [{}, 'exists', null, false],
  ['gold', 'in', 'silver , gold', true], [2, 'in', '1,2', true], ['2', 'in', [1, 2], true], ['old', 'in', 'gold', false], ['', 'in', '', false], [null, 'in', null, false],
  ['room 12', 'contains', 12, true], ['abc', 'contains', '', false], ['abc', 'contains', null, false], ['abc', 'contains', 'B', false],
  [[{ a: 1 }], 'contains', { a: 1 }, true], [['ab'], 'contains', 'a', false], [123, 'contains', 2, false], [{ a: 1 }, 'contains', 'a', false],
])('%j %s %j is %s', (left, operator, right, outcome) => expect(holds(left, operator, right)).toBe(outcome));

test.each(
  [null, '', ' ', true, '7:26 PM', '1,5', '1e3', '0x10', 'Infinity', '.', '-', [1], {}].map((value) => [value]),
)('%j cannot be ordered, and both values are named', (value) => {
  for (const operator of ['gt', 'lt', 'gte', 'lte']) {
    expect(() => holds(value, operator, 4)).toThrow(`Cannot compare ${JSON.stringify(value)} with 4`);
    expect(() => holds(4, operator, value)).toThrow('both must be numbers');
  }
});

test('eq is symmetric and reflexive, and neq is its negation', () => {
  return fc.assert(
    fc.property(anyValue, anyValue, (a, b) => {
      expect([holds(a, 'eq', structuredClone(a)), holds(b, 'eq', a), !holds(a, 'neq', b)]).toEqual([
        true,
        holds(a, 'eq', b),
        holds(a, 'eq', b),
      ]);
    }),
  );
});

test('integers of any size are ordered exactly', () => {
  return fc.assert(
    fc.property(fc.bigInt(), fc.bigInt({ min: -2n, max: 2n }), (a, step) => {
      expect([holds(`${a + step}`, 'gt', `${a}`), holds(`${a + step}`, 'lte', `${a}`)]).toEqual([
        step > 0n,
        step <= 0n,
      ]);
    }),
  );
});
