import { anyValue } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { differences } from './differences.ts';

test.each([
  [{ a: { b: 1 } }, { a: { b: 1, c: 2 }, d: 3 }, []],
  [{ a: 1, b: null }, { a: '1' }, ['a is "1", expected 1', 'b is missing, expected null']],
  [{ a: [{ t: 'x' }, {}] }, { a: [{ t: 'y' }] }, ['a has 1 item, expected 2 items', 'a.0.t is "y", expected "x"']],
  [{ a: {} }, { a: [] }, ['a is [], expected {}']],
])('expecting %j of %j', (expected, actual, messages) =>
  expect(differences(expected, actual).map(({ message }) => message)).toEqual(messages),
);

test('a value never differs from itself', () => {
  return fc.assert(
    fc.property(anyValue, (value) => void expect(differences(value, structuredClone(value))).toEqual([])),
  );
});
