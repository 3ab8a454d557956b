import { TOOL_NAME } from '@optree/tree';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { freeName, stemOf } from './free-name.ts';

test.each([
  ['orders', [], 'orders'],
  ['orders', ['orders', 'orders_2'], 'orders_3'],
  ['orders_2', ['orders_2'], 'orders_3'],
  ['report_2026', ['report_2026'], 'report_2026_2'],
])('%s beside %j is %s', (wanted, taken, expected) => {
  expect(freeName(wanted, new Set(taken))).toBe(expected);
});

test('copy after copy has a valid new name, which a search for the stem finds', () => {
  return fc.assert(
    fc.property(fc.stringMatching(TOOL_NAME, { size: 'max' }), (wanted) => {
      const taken = new Set([wanted]);
      for (let copies = 0; copies < 12; copies++) {
        const name = freeName(wanted, taken);
        expect(name).toMatch(TOOL_NAME);
        expect(name.startsWith(stemOf(wanted)) && !taken.has(name)).toBe(true);
        taken.add(name);
      }
    }),
  );
});
