import { once } from 'node:events';
import { get } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { heldApi } from '../testing/server.ts';
import { EventStream } from './event-stream.ts';

async function open() {
  const api = await heldApi();
  const request = get(api.url).on('error', () => {});
  await api.asked();
  const stream = new EventStream(api.held[0], 200);
  const gone = vi.fn();
  stream.onDisconnect(gone);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  stream.send({ event: 'first', data: 'two\nlines' });
  const [reader] = await once(request, 'response');
  return { stream, gone, reader: reader.on('error', () => {}), closed: once(api.held[0], 'close') };
}

test('a quiet stream has a heartbeat, and its own end is no disconnect', async () => {
  const { stream, gone, reader, closed } = await open();
  vi.advanceTimersByTime(15_000);
  stream.end();
  expect((await reader.toArray()).join('')).toBe('event: first\ndata: "two\\nlines"\n\n:\n\n');
  await closed;
  expect([gone.mock.calls.length, vi.getTimerCount(), stream.send({ event: 'late', data: 1 })]).toEqual([0, 0, false]);
});

test('a reader that falls too far behind is cut off', async () => {
  const { stream, gone, closed } = await open();
  let megabytes = 0;
  while (megabytes < 100 && stream.send({ event: 'big', data: 'x'.repeat(2 ** 20) })) megabytes++;
  expect(megabytes).toBeLessThan(40);
  await closed;
  expect(gone).toHaveBeenCalledOnce();
});

test('a reader that stops reading is cut off, even after the last event', async () => {
  const { stream, closed } = await open();
  stream.send({ event: 'big', data: 'x'.repeat(24 * 2 ** 20) });
  stream.end();
  vi.advanceTimersByTime(75_000);
  await closed;
  expect(vi.getTimerCount()).toBe(0);
});
