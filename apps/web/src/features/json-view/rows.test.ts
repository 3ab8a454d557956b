import { forEachLeaf, getIn } from '@optree/tree';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { listRows, openAtFirst, pathOf } from './rows.ts';

it('gives every value a row whose path leads to it', () => {
  return fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const rows = listRows(value, { has: () => true });
      for (const row of rows) expect(getIn(value, pathOf(row))).toBe(row.value);
      const paths = rows.map(pathOf);
      forEachLeaf(value, (_, path) => expect(paths).toContainEqual(path));
    }),
  );
});

it('starts with what is small open, and a long list closed', () => {
  const value = { items: Array.from({ length: 1000 }, (_, id) => ({ id })), page: { next: 2 } };
  expect(listRows(value, openAtFirst(value)).map(pathOf)).toEqual([['items'], ['page'], ['page', 'next']]);
});
