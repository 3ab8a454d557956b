import { expect, test } from 'vitest';
import { rankBySearch } from './search.ts';

test('needs every word, and puts a match in the label first', () => {
  const items = [{ label: 'Code', keywords: 'if else' }, { label: 'Notify' }, { label: 'Say' }, { label: 'If' }];
  expect(rankBySearch(items, ' IF').map(({ label }) => label)).toEqual(['If', 'Notify', 'Code']);
  expect(rankBySearch(items, 'else code')).toEqual([items[0]]);
  expect(rankBySearch(items, '')).toEqual(items);
});
