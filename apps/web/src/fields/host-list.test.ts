import { expect, test } from 'vitest';
import { hostPortOf, hostsIn } from './host-list.ts';

test('hosts are split on commas and spaces, and a URL stands for its host', () => {
  expect(hostsIn(' https://API.shop.example/v1/orders?x=1, *.shop.example\napi.shop.example,,')).toEqual([
    'api.shop.example',
    '*.shop.example',
  ]);
  expect(hostsIn('  ')).toEqual([]);
});

test.each([
  ['localhost:3000', 'localhost:3000'],
  [' LocalHost:3000/orders ', 'localhost:3000'],
  ['http://localhost:3000/orders', 'localhost:3000'],
  ['https://crm.internal/api', 'crm.internal:443'],
  ['http://[::1]', '[::1]:80'],
  ['crm.internal', 'crm.internal'],
])('%s stands for %s', (typed, pair) => {
  expect(hostPortOf(typed)).toBe(pair);
});
