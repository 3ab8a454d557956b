import { expect, test } from 'vitest';
import { SETTINGS_CHANGED } from '../preferences/queries.ts';
import { openStore } from '../testing/databases.ts';
import { Cached } from './cached.ts';
import { MISSED } from './index.ts';

async function setUp() {
  const { bus } = await openStore();
  const loads: PromiseWithResolvers<string>[] = [];
  const cached = new Cached(bus, SETTINGS_CHANGED, () => {
    loads.push(Promise.withResolvers());
    return loads.at(-1).promise;
  });
  return { bus, loads, cached };
}

test.each([SETTINGS_CHANGED, MISSED])('a value is loaded once, and again after "%s"', async (topic) => {
  const { bus, loads, cached } = await setUp();
  expect(cached.get()).toBe(cached.get());
  await bus.publish(topic, null);
  cached.get();
  expect(loads).toHaveLength(2);
});

test('a load that a change overtook is never kept', async () => {
  const { bus, loads, cached } = await setUp();
  const stale = cached.get();
  await bus.publish(SETTINGS_CHANGED, null);
  const fresh = cached.get();
  loads[1].resolve('new');
  loads[0].resolve('old');
  await Promise.all([stale, fresh]);
  expect([cached.latest, await cached.get()]).toEqual(['new', 'new']);
});

test('a failed load is tried again', async () => {
  const { loads, cached } = await setUp();
  const failed = cached.get();
  loads[0].reject(new Error('down'));
  await expect(failed).rejects.toThrow('down');
  const retried = cached.get();
  loads[1].resolve('up');
  expect(await retried).toBe('up');
});
