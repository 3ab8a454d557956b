import { setTimeout as sleep } from 'node:timers/promises';
import { serveForTest } from '@optree/tree/testing/serve';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connectPage } from './connect-page.ts';

test('a page reconnects when its stream goes silent or never opens, and not while it beats', async () => {
  const streams = [];
  const { url } = await serveForTest((_, response) => streams.push(response));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const statuses = [];
  const page = connectPage({ url, token: 't', handlers: {}, onStatus: (status) => statuses.push(status) });
  onTestFinished(() => {
    page.close();
    vi.useRealTimers();
  });
  async function until(holds, stepMs = 0) {
    while (!holds()) await sleep(5).then(() => vi.advanceTimersByTimeAsync(stepMs));
  }
  async function greet(stream) {
    const before = statuses.length;
    stream.write('event: connected\ndata: {}\n\n');
    await until(() => statuses.length > before);
  }

  await until(() => streams.length === 1);
  for (let beat = 0; beat < 4; beat++) {
    await greet(streams[0]);
    await vi.advanceTimersByTimeAsync(30_000);
  }
  expect(statuses.splice(0)).toEqual(Array(4).fill('connected'));

  await until(() => streams.length === 2, 100);
  await vi.advanceTimersByTimeAsync(35_000);
  await until(() => streams.length === 3, 10);
  await greet(streams[2]);
  expect(statuses).toEqual(['reconnecting', 'connected']);
});
