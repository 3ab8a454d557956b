import { anyValue } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { differences, testDifferences } from './differences.ts';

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

test('only an exact test minds a key that it does not give, and only `requests` has wildcards', () => {
  const request = { method: 'GET', url: 'https://shop.example/7', headers: {}, body: null };
  const result = { effects: [], userdata: { a: 'x', b: 2 }, steps: [{ kind: 'http', detail: { request } }] };
  const messages = (test) => testDifferences(test, result).map(({ message }) => message);
  expect(messages({ expect: { userdata: { a: 'x' }, requests: [{ url: '*/7' }] } })).toEqual([]);
  expect(messages({ expect: { userdata: { a: '*' } }, exact: true })).toEqual([
    'userdata.a is "x", expected "*"',
    'userdata.b is 2, expected nothing',
  ]);
});
