import { expect, test } from 'vitest';
import type { Name } from '../templates/names.ts';
import { declareInput } from './input-type.ts';

const declared = (name: Name) => declareInput([name]).replaceAll('\n', '');

test('an argument is typed by its schema, whatever the last run sent', () => {
  const schema = {
    type: 'object',
    description: 'Ends a */ comment',
    properties: { speed: { enum: ['fast', 1] }, ids: { type: ['array', 'null'], items: { type: 'integer' } } },
    required: ['speed'],
  };
  expect(declared({ root: 'args', key: 'order', schema, value: 5, mayBeEmpty: true })).toContain(
    '/** Ends a * / comment */ order?: {speed: "fast" | 1;ids?: Array<number> | null;};',
  );
});

test("a published key has the last run's shape, with a list's items merged", () => {
  const value = [
    { id: 1, note: null },
    { id: 'b', note: null, gift: true },
  ];
  expect(declared({ root: 'tooldata', key: 'items', value })).toContain(
    'items: Array<{id: number | string;note: any;gift?: boolean;}>;',
  );
  expect(declared({ root: 'tooldata', key: 'items' })).toContain('tooldata: {items: any;};');
});

test('secrets are only those that exist, while userdata and vars may hold more', () => {
  const text = declared({ root: 'secrets', key: 'SHOP_KEY' });
  expect(text).toContain('secrets: {SHOP_KEY: string;};');
  expect(text).toContain('userdata: {[key: string]: any;};');
});
