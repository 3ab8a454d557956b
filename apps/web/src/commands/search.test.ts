import { expect, test } from 'vitest';
import { rankBySearch } from './search.ts';

test('needs every word, and puts a match in the label first', () => {
  const items = [{ label: 'Code', keywords: 'if else' }, { label: 'Notify' }, { label: 'Say' }, { label: 'If' }];
  expect(rankBySearch(items, ' IF').map(({ label }) => label)).toEqual(['If', 'Notify', 'Code']);
  expect(rankBySearch(items, 'else code')).toEqual([items[0]]);
  expect(rankBySearch(items, '')).toEqual(items);
});

test('takes _ for a space, on either side', () => {
  const items = [
    { label: 'find', detail: 'The status of an order' },
    { label: 'order_status' },
    { label: 'Order Status' },
  ];
  for (const search of ['order status', 'ORDER_STATUS'])
    expect(rankBySearch(items, search).map(({ label }) => label)).toEqual(['order_status', 'Order Status', 'find']);
});
