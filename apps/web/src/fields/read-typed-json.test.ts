import { expect, test } from 'vitest';
import { readTypedJson } from './read-typed-json.ts';

test.each([
  ['{\n  "a": 1\n  "b": 2\n}', /^Line 3, column 3: unexpected "/],
  ['{"a": tru}', /^Line 1, column 7: unexpected tru/],
  ['{"a": [1', /the JSON ends too soon/],
  ['{"id": 9007199254740993}', /^id is a number too large/],
])('%j says where it is wrong', (text, message) => {
  expect(readTypedJson(text)).toMatchObject({ problem: { message: expect.stringMatching(message) } });
});

test('a check has the last word', () => {
  expect(readTypedJson('[1]', () => null)).toEqual({ value: [1] });
  expect(readTypedJson('[1]', () => 'Not a list.')).toEqual({ problem: { message: 'Not a list.' } });
});
