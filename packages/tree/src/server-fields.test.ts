import { expect, test } from 'vitest';
import { withoutServerFields } from './server-fields.ts';
import { op, when } from './testing/index.ts';

test('drops what the server wrote, at any depth, and keeps the rest as written', () => {
  const tool = (config) => ({ name: 'a', operations: [when(1, 'eq', 1, [], [op('code', config)])], other: 1 });
  const read = { $schema: 'x', id: '1', revision: 2, versions: [], ...tool({ source_ts: 's', compiled_js: 'c' }) };
  expect(JSON.stringify(withoutServerFields(read))).toBe(JSON.stringify(tool({ source_ts: 's' })));
});

test.each([null, [1], { operations: 3 }, { operations: [null, { kind: 'code' }, { then: 'a' }] }])(
  'leaves %j for the validator',
  (value) => expect(withoutServerFields(value)).toEqual(value),
);
