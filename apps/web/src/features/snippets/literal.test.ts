import type { Json } from '@optree/tree';
import { anyValue, awkwardText } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { literal } from './literal.ts';

const evaluated = (value: Json) => JSON.stringify(new Function(`return ${literal(value)}`)());

test('any value, written as code, evaluates to itself', () => {
  const value = fc.oneof(anyValue, fc.dictionary(awkwardText, fc.jsonValue())) as fc.Arbitrary<Json>;
  return fc.assert(fc.property(value, (given) => void expect(evaluated(given)).toBe(JSON.stringify(given))));
});

test('__proto__ stays an ordinary key', () => {
  expect(evaluated(JSON.parse('{"__proto__":{"a":1}}'))).toBe('{"__proto__":{"a":1}}');
});

test('what is short stays on one line', () => {
  expect(literal({ a: [1, {}], 'b-c': 'x' })).toBe('{ a: [1, {}], "b-c": "x" }');
  expect(literal({ a: 'x'.repeat(60) })).toBe(`{\n  a: "${'x'.repeat(60)}",\n}`);
});
