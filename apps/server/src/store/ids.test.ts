import { TOOL_NAME } from '@optree/tree';
import { expect, test, vi } from 'vitest';
import { idPrefixAt, newId, timeOfId } from './ids.ts';

test('an id tells its time, and cannot be taken for a name', () => {
  const before = Date.now();
  const id = newId();
  expect(id).toMatch(/^[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  expect(id).not.toMatch(TOOL_NAME);
  expect(timeOfId(id)).toBeGreaterThanOrEqual(before);
  expect([idPrefixAt(timeOfId(id)) < id, id < idPrefixAt(timeOfId(id) + 1)]).toEqual([true, true]);
});

test('ids stay in order while the clock stands still or goes back', () => {
  const first = newId();
  const clock = vi.spyOn(Date, 'now').mockReturnValue(timeOfId(first) - 1000);
  const ids = [first, ...Array.from({ length: 10_000 }, newId)];
  clock.mockRestore();
  expect(ids.toSorted()).toEqual(ids);
});
