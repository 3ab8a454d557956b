import type { Json } from '@optree/tree';
import { anyValue } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { convert, numberIn, typeOf, VALUE_TYPES, type ValueType } from './value-types.ts';

test.each<[Json, Exclude<ValueType, 'number'>, Json]>([
  [42, 'text', '42'],
  ['false', 'boolean', false],
  ['true', 'boolean', true],
  [true, 'text', 'true'],
  ['shipped, packed', 'list', ['shipped', 'packed']],
  [['shipped', 'packed'], 'text', 'shipped, packed'],
  [['a, b', 1], 'text', '["a, b",1]'],
  ['["a, b",1]', 'list', ['a, b', 1]],
  ['{"a": 1, "b": 2}', 'object', { a: 1, b: 2 }],
  ['{{args.a}}', 'list', ['{{args.a}}']],
  ['hello', 'object', { value: 'hello' }],
  [7, 'list', [7]],
  ['', 'list', []],
  [null, 'text', ''],
])('%j as %s is %j', (value, type, expected) => {
  expect(convert(value, type)).toEqual(expected);
});

test('any value can be given any type, and its own leaves it alone', () => {
  return fc.assert(
    fc.property(anyValue, fc.constantFrom(...VALUE_TYPES.filter((type) => type !== 'number')), (value, type) => {
      expect(typeOf(convert(value, type))).toBe(type);
      if (typeOf(value) === type) expect(convert(value, type)).toBe(value);
    }),
  );
});

test('a number is never rounded or guessed', () => {
  expect(['1.', '-.5', ' 1e3 '].map(numberIn)).toEqual([1, -0.5, 1000]);
  for (const text of ['', '1,5', '0x10', 'Infinity', '9007199254740993', '0.12345678901234567891', '1e-999'])
    expect(numberIn(text)).toBeUndefined();
});
