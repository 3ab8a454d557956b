import { anyValue } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeBetween } from './change-between.ts';
import { readRows, readTyped, retype, rowsOf, type Typed, typedOf, typedRows, typedText } from './typed.ts';

test('a value that is only shown reads back the same', () => {
  return fc.assert(
    fc.property(anyValue, (value) => {
      expect(JSON.stringify(readTyped(typedOf(value)))).toBe(JSON.stringify({ value }));
    }),
  );
});

test.each(['1,500', '1m', '1234567890123456789', '{{args.n}}'])(
  '%s is no number, and no switch of type changes it',
  (text) => {
    const number = retype(typedText(text), 'number');
    expect(number).toEqual({ type: 'number', text });
    expect(readTyped({ type: 'list', items: [typedRows([['a', number]])] }).problem).toBeDefined();
    expect(readTyped(retype(number, 'text'))).toEqual({ value: text });
  },
);

test('rows of one name are a list where names may repeat, and a problem elsewhere', () => {
  const rows = rowsOf(typedRows(['tag', 'page', 'tag'].map((name, at): [string, Typed] => [name, typedText(`${at}`)])));
  expect(readRows(rows, true)).toEqual({ value: { tag: ['0', '2'], page: '1' } });
  expect(readRows(rows).problem).toContain('Another row is named tag');
});

test('a row with no name is left out only while it is blank', () => {
  expect(readRows([{ id: 0, name: null, value: typedText('') }])).toEqual({ value: {} });
  expect(readRows([{ id: 0, name: null, value: typedText('a') }]).problem).toBeDefined();
});

test('the change between two texts gives the second, and splits no character', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '😀', '😁', '🈀') });
  return fc.assert(
    fc.property(text, text, (old, next) => {
      const { from, to, insert } = changeBetween(old, next);
      expect(old.slice(0, from) + insert + old.slice(to)).toBe(next);
      expect(insert.isWellFormed()).toBe(true);
    }),
  );
});
