import type { Roots } from '@optree/tree';
import { say, set, toolOf, when } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { namesAt } from './names.ts';
import { offersFor } from './offers.ts';

const order = { id: 7, 'no spaces': 1, items: [{ name: 'Kettle' }, { name: 'Mug' }] };
const roots: Roots = {
  args: {},
  tooldata: { order, stale: 1 },
  userdata: { plan: 'gold' },
  system_vars: {},
  vars: {},
  secrets: {},
};
const tool = toolOf([set('order', 1), when(1, 'eq', 1, [set('refund', 1), say('a')], [say('b'), set('later', 1)])], {
  json_schema: { properties: { address: { properties: { city: { type: 'string' } } } } },
});
const offered = (path: string, typed: string) =>
  offersFor(namesAt(tool, path, roots, ['KEY']), typed).map((offer) => offer.path);

test('offers what is in scope on that branch, and nothing later', () => {
  expect(offered('1.then.1', 'tooldata.')).toEqual(['tooldata.order', 'tooldata.refund']);
  expect(offered('1.else.0', '').slice(0, 5)).toEqual([
    'args.address',
    'tooldata.order',
    'userdata.plan',
    'secrets.KEY',
    'system_vars.now',
  ]);
});

test("goes into the last run's values, and into an argument's schema", () => {
  expect(offered('1', 'tooldata.order.')).toEqual([
    'tooldata.order.id',
    'tooldata.order["no spaces"]',
    'tooldata.order.items',
  ]);
  expect(offered('1', 'tooldata.order["no.')).toContain('tooldata.order["no spaces"]');
  expect(offered('1', 'tooldata.order.items.')[0]).toBe('tooldata.order.items.*');
  expect(offered('1', 'tooldata.order.items.*.')).toEqual(['tooldata.order.items.*.name']);
  expect(offered('1', 'tooldata.order.items.1.n')).toEqual(['tooldata.order.items.1.name']);
  expect(offered('1', 'city')).toContain('args.address.city');
  expect(offered('1', 'name')).toContain('tooldata.order.items.0.name');
});

test('a huge value gives a short list', () => {
  const value = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`k${index}`, { a: 1 }]));
  expect(offersFor([{ root: 'tooldata', key: 'big', value }], 'k').length).toBeLessThan(250);
});
