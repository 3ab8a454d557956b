import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { nextTurn } from './next-turn.ts';

/** For each of those who come in one turn, whether it has to wait. */
async function waits(count) {
  const turns = Array.from({ length: count }, nextTurn);
  await Promise.all([...turns, setImmediate()]);
  return turns.map(Boolean);
}

it('lets one who comes alone go on at once, and keeps a crowd together', async () => {
  await waits(1);
  expect(await waits(1)).toEqual([false]);
  expect(await waits(3)).toEqual([false, true, true]);
  expect(await waits(3)).toEqual([true, true, true]);
  expect(await waits(1)).toEqual([true]);
  expect(await waits(1)).toEqual([false]);
});
