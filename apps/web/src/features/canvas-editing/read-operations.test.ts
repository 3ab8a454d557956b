import { op, say, toolOf } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { readOperations } from './read-operations.ts';

test.each([say('a'), [say('a')], toolOf([say('a')])].map((value) => [value]))(
  'reads %j, with a BOM and CRLF',
  (value) => {
    expect(readOperations(`\uFEFF${JSON.stringify(value, null, 2).replaceAll('\n', '\r\n')}`)).toEqual([say('a')]);
  },
);

test("drops a version's compiled code", () => {
  const text = JSON.stringify([op('code', { source_ts: 'a', compiled_js: 'b' })]);
  expect(readOperations(text)).toEqual([op('code', { source_ts: 'a' })]);
});

test.each([
  ['hello', /as JSON, or a cURL command/],
  ['[]', /no operations/],
  ['[{"kind": "sing"}]', /Operation 0: kind must be/],
  ['[{"kind": "say",\n}]', /line 2/],
  ['{"kind": "if", "config": {"left": 12345678901234567890}}', /config.left is too large/],
])('refuses %s', (text, message) => {
  expect(() => readOperations(text)).toThrow(message);
});
