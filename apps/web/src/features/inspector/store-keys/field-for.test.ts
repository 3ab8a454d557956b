import { expect, test } from 'vitest';
import { fieldFor } from './field-for.ts';

test.each([
  [['order', 'status'], [], undefined],
  [['order', 'id'], ['id'], 'order_id'],
  [['id'], ['id', 'id_2'], 'id_3'],
  [['items', 0], [], 'items_0'],
  [['first-name'], [], 'first_name'],
  [[0], [], 'value'],
])('%j beside %j gets the key %j', (location, taken, key) => {
  expect(fieldFor(location, new Set(taken))).toEqual({ path: location.join('.'), store: 'tooldata', key });
});

test('no path leads through a key with a dot', () => {
  expect(fieldFor(['@odata.count'], new Set())).toBeUndefined();
});
