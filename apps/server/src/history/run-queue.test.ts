import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { StoreUnavailableError } from '../store/index.ts';
import { openStore } from '../testing/databases.ts';
import { newRun } from '../testing/new-run.ts';
import { MAX_QUEUED_BYTES, RunQueue } from './run-queue.ts';
import { rowOf } from './run-row.ts';

const queued = (fields) => ({ row: rowOf(newRun({ tree: 1, ...fields })), replaces: false });
const stored = async (runs) => (await runs.list({ limit: 100, offset: 0 })).items.length;

async function open() {
  const { runs } = await openStore();
  return { runs, queue: new RunQueue(runs, pino({ enabled: false })) };
}

test('while the database is away the queue is bounded, and it is written unasked on its return', async () => {
  const { runs, queue } = await open();
  const away = vi.spyOn(runs, 'write').mockRejectedValue(new StoreUnavailableError('away'));
  const trace = 'x'.repeat(MAX_QUEUED_BYTES / 8);
  for (let n = 0; n < 10; n++) queue.push(queued({ trace }));
  await queue.flush();
  expect([queue.length, queue.dropped]).toEqual([8, 2]);
  away.mockRestore();
  await expect.poll(() => queue.length, { timeout: 20_000 }).toBe(0);
  expect(await stored(runs)).toBe(8);
});

test('a batch whose commit went through unanswered is not stored twice', async () => {
  const { runs, queue } = await open();
  const write = runs.write.bind(runs);
  vi.spyOn(runs, 'write').mockImplementationOnce((...batch) =>
    write(...batch).then(() => Promise.reject(new StoreUnavailableError('cut'))),
  );
  const run = queued();
  queue.push(run);
  await queue.flush();
  await queue.close();
  expect([queue.length, queue.dropped, await stored(runs), await runs.bytes()]).toEqual([0, 0, 1, run.row.size]);
});

test('a batch that the database refuses does not hold up the next', async () => {
  const { runs, queue } = await open();
  queue.push(queued({ toolName: null }));
  await queue.flush();
  queue.push(queued());
  await queue.close();
  expect([queue.dropped, await stored(runs)]).toEqual([1, 1]);
});

test('runs that come faster than they are written wait, and none is dropped', async () => {
  const { runs, queue } = await open();
  const trace = 'x'.repeat(MAX_QUEUED_BYTES / 32);
  expect(queue.catchUp()).toBeUndefined();
  for (let n = 0; n < 40; n++) {
    await queue.catchUp();
    queue.push(queued({ trace }));
  }
  await queue.close();
  expect([queue.dropped, await stored(runs)]).toEqual([0, 40]);
});

test('a database that stalls or is away does not hold runs up for good', async () => {
  const { runs, queue } = await open();
  const stall = Promise.withResolvers();
  vi.spyOn(runs, 'write').mockReturnValue(stall.promise);
  queue.push(queued({ trace: 'x'.repeat(MAX_QUEUED_BYTES / 2) }));
  await expect(queue.catchUp()).resolves.toBeUndefined();
  stall.reject(new StoreUnavailableError('away'));
  await queue.flush();
  expect(queue.catchUp()).toBeUndefined();
});
