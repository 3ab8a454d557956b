import { readXml } from '@optree/tree';
import { expect, test } from 'vitest';
import { everyItemPath, fieldFor } from './field-for.ts';

test.each([
  [['order', 'status'], [], undefined],
  [['order', 'id'], ['id'], 'order_id'],
  [['id'], ['id', 'id_2'], 'id_3'],
  [['items', 0], [], 'items_0'],
  [['first-name'], [], 'first_name'],
  [[0], [], 'value'],
])('%j beside %j gets the key %j', (location, taken, key) => {
  expect(fieldFor(location.map(String), new Set(taken))).toEqual({ path: location.join('.'), store: 'tooldata', key });
});

test('a key with a dot goes in brackets', () => {
  expect(fieldFor(['@odata.count'], new Set())).toMatchObject({ path: '["@odata.count"]', key: 'odata_count' });
});

test('every item is offered inside a list, and inside an XML element', () => {
  const every = (result, ...location) => {
    const path = everyItemPath(result, location);
    return path && fieldFor(path, new Set());
  };
  expect(every({}, 'slots', 1, 'at')).toEqual({ path: 'slots.*.at', store: 'tooldata' });
  expect(every(readXml('<a><slot><at>9</at></slot></a>'), 'a', 'slot', 'at').path).toBe('a.slot.*.at');
  expect(every({ a: { slot: { at: 9 } } }, 'a', 'slot', 'at')).toBeUndefined();
});
