import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Shares } from './shares.ts';

function fill(shares: Shares, owner: string) {
  while (shares.hasRoom(owner)) shares.take(owner);
  return shares.heldBy(owner);
}

test('each greedy owner gets two thirds of what the others left', () => {
  const shares = new Shares(1000);
  expect([...'abcde'].map((owner) => fill(shares, owner))).toEqual([666, 222, 74, 25, 8]);
  shares.release('a', 666);
  expect([shares.heldBy('a'), fill(shares, 'e')]).toEqual([0, 452]);
});

test('an owner that holds nothing gets whatever is free, and no more', () => {
  const shares = new Shares(10, 2);
  expect([shares.hasRoom('a', 10), shares.hasRoom('a', 11), fill(shares, 'a')]).toEqual([true, false, 2]);
});

test('one owner never takes the last', () =>
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 2000 }), (total) => {
      const shares = new Shares(total);
      expect(fill(shares, 'greedy')).toBeLessThan(total);
      expect(shares.hasRoom('other')).toBe(true);
    }),
  ));
