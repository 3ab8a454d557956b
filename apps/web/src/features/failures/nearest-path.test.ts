import { parsePath, valueAt } from '@optree/tree';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { nearestPath } from './nearest-path.ts';

it.each([
  ['a typo', { order: { status: 1 } }, 'order.stauts', 'order.status'],
  ['a missing wrapper', { data: { order: { status: 1 } } }, 'order.status', 'data.order.status'],
  ['a needless wrapper', { status: 1 }, 'body.status', 'status'],
  ['a list in the way', { orders: [{ id: 1 }, { id: 2 }] }, 'orders.id', 'orders.0.id'],
  ['another case', { firstName: 'A' }, 'first_name', 'firstName'],
  ['a longer name', { order_status: 1 }, 'status', 'order_status'],
  ['the likelier parent', { user: { id: 1 }, data: { order: { id: 2 } } }, 'order.id', 'data.order.id'],
  ['the same name over a like one', { state: 1, order: { status: 2 } }, 'status', 'order.status'],
  ['nothing alike', { total: 1 }, 'status', undefined],
  ['a value that is there, but null', { status: null, old: { status: 1 } }, 'status', undefined],
  ['a list that is too short this time', { id: 9, slots: [{ id: 1 }] }, 'slots.2.id', undefined],
  ['a key with a dot', { 'a.b': { status: 1 } }, 'status', '["a.b"].status'],
  ['a mistyped key under *', { slots: [{ start: 1 }] }, 'slots.*.strat', 'slots.*.start'],
  ['an index in brackets', { slots: [{ id: 1 }] }, 'slots[0].id', 'slots.0.id'],
])('%s', (_, result, missed, meant) => expect(nearestPath(result, missed)).toBe(meant));

it('only ever suggests a path that can be published', () => {
  const key = fc.constantFrom('id', 'ids', 'order', 'a.b', '', '0', 'constructor');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 1),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(key, tie('value')),
    ),
  }));
  return fc.assert(
    fc.property(value, fc.array(key, { minLength: 1, maxLength: 3 }), (result, missed) => {
      const path = nearestPath(result, missed.join('.'));
      return path === undefined || (valueAt(result, parsePath(path)) ?? null) !== null;
    }),
  );
});
