import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HistoryCipher } from '../crypto/history-cipher.ts';
import { NumberKeys } from '../crypto/number-keys.ts';
import { StoreUnavailableError } from '../store/index.ts';
import { ENCRYPTION_KEY, openStore } from '../testing/databases.ts';
import { newRun } from '../testing/new-run.ts';
import { MAX_QUEUED_BYTES, RunQueue, TOOL_BACKLOG_BYTES } from './run-queue.ts';
import { rowOf } from './run-row.ts';

const cipher = new HistoryCipher(ENCRYPTION_KEY);
const numbers = new NumberKeys(ENCRYPTION_KEY);
const queued = (fields) => ({ row: rowOf(cipher, numbers, newRun({ tree: 1, ...fields })), replaces: false });

async function open() {
  const { runs, runSearch } = await openStore();
  const stored = async () => (await runSearch.list({ limit: 100, offset: 0 })).items.length;
  return { runs, stored, queue: new RunQueue(runs, pino({ enabled: false })) };
}

test('while the database is away the queue is bounded, and it is written unasked on its return', async () => {
  const { runs, queue, stored } = await open();
  const away = vi.spyOn(runs, 'write').mockRejectedValue(new StoreUnavailableError('away'));
  const trace = 'x'.repeat(MAX_QUEUED_BYTES / 8);
  for (let n = 0; n < 10; n++) {
    queue.push(queued({ trace }));
    await queue.flush();
  }
  expect([queue.length, queue.dropped]).toEqual([8, 2]);
  away.mockRestore();
  await expect.poll(() => queue.length, { timeout: 20_000 }).toBe(0);
  expect(await stored()).toBe(8);
});

test('a batch whose commit went through unanswered is not stored twice', async () => {
  const { runs, queue, stored } = await open();
  const write = runs.write.bind(runs);
  vi.spyOn(runs, 'write').mockImplementationOnce((...batch) =>
    write(...batch).then(() => Promise.reject(new StoreUnavailableError('cut'))),
  );
  const run = queued();
  queue.push(run);
  await queue.flush();
  await queue.close();
  expect([queue.length, queue.dropped, await stored(), await runs.bytes()]).toEqual([0, 0, 1, run.row.plain_size]);
});

test('a run that the database refuses takes no other with it', async () => {
  const { queue, stored } = await open();
  for (const toolName of ['a', 'b', null, 'c', 'd']) queue.push(queued({ toolName }));
  await queue.close();
  expect([queue.dropped, await stored()]).toEqual([1, 4]);
});

test('no run of a burst is dropped, however far it passes the bound', async () => {
  const { queue, stored } = await open();
  const trace = 'x'.repeat(MAX_QUEUED_BYTES / 8);
  for (let n = 0; n < 12; n++) queue.push(queued({ trace }));
  await queue.close();
  expect([queue.dropped, await stored()]).toEqual([0, 12]);
});

/** A queue whose writes end only when the test says so. */
function held() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const writes = [];
  const write = () => writes[writes.push(Promise.withResolvers()) - 1].promise;
  return { writes, queue: new RunQueue({ write }, pino({ enabled: false })) };
}
const sized = (plain_size) => ({ row: { ...queued().row, plain_size }, replaces: false });

test('only the tool that outruns the database waits, for as long as its runs are being written', async () => {
  const { writes, queue } = held();
  for (let n = 0; n < 4; n++) queue.push(sized(TOOL_BACKLOG_BYTES / 2));
  expect(queue.catchUp('another')).toBeUndefined();
  const started = vi.fn();
  queue.catchUp('tool').then(started);
  for (let n = 0; n < 3; n++) {
    await vi.advanceTimersByTimeAsync(900);
    expect(started).not.toHaveBeenCalled();
    writes[n].resolve();
  }
  await vi.advanceTimersByTimeAsync(0);
  expect(started).toHaveBeenCalled();
});

test('a database that stalls holds runs up for a second, and then counts as away', async () => {
  const { queue } = held();
  queue.push(sized(MAX_QUEUED_BYTES));
  await Promise.all([queue.catchUp('tool'), vi.advanceTimersByTimeAsync(1000)]);
  expect(queue.catchUp('tool')).toBeUndefined();
  queue.push(queued());
  await vi.advanceTimersByTimeAsync(10_000);
  queue.push(queued());
  expect([queue.length, queue.dropped]).toEqual([2, 1]);
});
