import { randomBytes } from 'node:crypto';
import { getEventListeners } from 'node:events';
import type { ServerResponse } from 'node:http';
import { queryObjects } from 'node:v8';
import { gzipSync } from 'node:zlib';
import { LIMITS } from '@optree/tree';
import { expect, it } from 'vitest';
import { loopback, toLoopback } from './testing/loopback.ts';

const failure = (type: string, message: RegExp) => ({ type, message: expect.stringMatching(message) });

it('gives any final status, joins repeated headers, and lets go of the signal', async () => {
  const { send } = await loopback((response) => {
    response.writeEarlyHints({ link: '</a>; rel=preload' });
    response.writeHead(503, { 'Set-Cookie': ['a=1', 'b=2'] }).end('later');
  });
  const { signal } = new AbortController();
  expect(await send({}, signal)).toMatchObject({ status: 503, headers: { 'set-cookie': 'a=1, b=2' }, text: 'later' });
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

it('keeps neither body in memory while the connection is idle', async () => {
  const { send } = await loopback((response) => response.end('an answer'));
  class Mark {}
  await send({ method: 'POST', body: 'a question' }).then((answer) => void Object.assign(answer, { mark: new Mark() }));
  expect(queryObjects(Mark, { format: 'count' })).toBe(0);
});

it.each(['GET', 'POST'])('passes over unasked 1xx answers to a %s', async (method) => {
  const { send, seen } = await loopback((response) => {
    response.writeContinue();
    response.writeProcessing();
    response.writeContinue();
    response.end('ok');
  });
  for (let i = 0; i < 2; i++) expect(await send({ method })).toMatchObject({ status: 200, text: 'ok' });
  expect(seen.requests).toHaveLength(2);
});

it('takes a body at the limit, even one that compression made longer', async () => {
  const plain = await loopback((response) => response.end('a'.repeat(LIMITS.responseBytes)));
  expect((await plain.send()).text).toHaveLength(LIMITS.responseBytes);
  const packed = await loopback((response) => {
    response.writeHead(200, { 'content-encoding': 'gzip', 'content-type': 'text/plain; charset=latin1' });
    response.end(gzipSync(Buffer.concat([Buffer.from('a'), randomBytes(LIMITS.responseBytes - 1)])));
  });
  expect((await packed.send()).text).toHaveLength(LIMITS.responseBytes);
});

it('stops reading one byte past the limit, without waiting for the end', async () => {
  const { send } = await loopback((response) => response.write('a'.repeat(LIMITS.responseBytes + 1)));
  await expect(send()).rejects.toMatchObject(failure('endpoint_error', /exceeds/));
});

it.each<[string, (response: ServerResponse) => unknown]>([
  ['no answer', () => {}],
  ['a body that never ends', (response) => response.write('{')],
])('times out on %s', async (_, answer) => {
  const { send } = await loopback(answer);
  await expect(send({ timeoutMs: 100 })).rejects.toMatchObject(failure('timeout', /after 100ms/));
});

it('never sends a request that timed out while it was connecting', async () => {
  const resolved = Promise.withResolvers<void>();
  const { send, port, seen } = await loopback(undefined, (name) => resolved.promise.then(() => toLoopback(name)));
  const url = `http://shop.example:${port}`;
  await expect(send({ url: `${url}/late`, timeoutMs: 10 })).rejects.toMatchObject({ type: 'timeout' });
  resolved.resolve();
  await send({ url: `${url}/next` });
  expect(seen.requests.map((request) => request.url)).toEqual(['/next']);
});

it('hangs up when it is cancelled', async () => {
  const controller = new AbortController();
  const hungUp = Promise.withResolvers();
  const { send, seen } = await loopback((response) => {
    response.on('close', hungUp.resolve);
    controller.abort();
  });
  for (let i = 0; i < 2; i++) await expect(send({}, controller.signal)).rejects.toMatchObject({ type: 'cancelled' });
  await hungUp.promise;
  expect(seen.requests).toHaveLength(1);
});

it.each<[string, (response: ServerResponse) => unknown, string, RegExp]>([
  ['a dropped connection', (response) => response.destroy(), 'endpoint_unreachable', /closed the connection/],
  [
    'a body cut short',
    ({ socket }) => socket?.end('HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n12'),
    'endpoint_unreachable',
    /closed the connection/,
  ],
  [
    'chunks cut short on a closing connection',
    ({ socket }) =>
      socket?.end('HTTP/1.1 200 OK\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n12\r\n'),
    'endpoint_unreachable',
    /closed the connection/,
  ],
  ['another protocol', ({ socket }) => socket?.end('220 mail ready\r\n'), 'endpoint_error', /valid HTTP/],
  [
    'a switch of protocols',
    ({ socket }) => socket?.write('HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n'),
    'endpoint_error',
    /valid HTTP/,
  ],
  ['huge headers', (response) => response.setHeader('a', 'a'.repeat(70_000)).end(), 'endpoint_error', /limit/],
])('explains %s, and does not retry', async (_, answer, type, message) => {
  const { send, seen } = await loopback(answer);
  await expect(send()).rejects.toMatchObject(failure(type, message));
  expect(seen.requests).toHaveLength(1);
});

it('explains an unknown name, a failed handshake and a closed port', async () => {
  const { send, port, server } = await loopback(undefined, async () => []);
  await expect(send({ url: 'https://shop.example' })).rejects.toMatchObject(failure('endpoint_unreachable', /DNS/));
  await expect(send({ url: `https://127.0.0.1:${port}` })).rejects.toMatchObject(
    failure('endpoint_unreachable', /TLS/),
  );
  server.close();
  await expect(send()).rejects.toMatchObject(failure('endpoint_unreachable', /refused the connection/));
});
