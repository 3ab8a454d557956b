import { once } from 'node:events';
import { createServer } from 'node:http';
import { createSecureServer } from 'node:http2';
import type { Socket } from 'node:net';
import type { TLSSocket } from 'node:tls';
import { listenOnLoopback } from '@optree/tree/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Egress } from '../egress.ts';
import { certificate, trustCertificate } from '../testing/certificate.ts';
import { loopback, toLoopback } from '../testing/loopback.ts';

it('speaks HTTP/1.1 over TLS, and only to a trusted certificate for that name', async () => {
  const pem = certificate();
  const server = createSecureServer({ key: pem, cert: pem, allowHTTP1: true }, ({ httpVersion, socket }, response) => {
    response.end(`${httpVersion} ${(socket as TLSSocket).servername}`);
  });
  const { port } = await listenOnLoopback(server);
  onTestFinished(() => void server.close());
  function get(host: string) {
    const egress = new Egress({ isAllowedHost: (hostPort) => hostPort === `${host}:${port}`, lookup: toLoopback });
    const request = { method: 'GET', url: `https://${host}:${port}/`, headers: {}, body: null, timeoutMs: 20_000 };
    return egress.send(request, new AbortController().signal, 'tool').finally(() => egress.close());
  }

  await expect(get('shop.example')).rejects.toThrow('its TLS certificate is self-signed');
  trustCertificate();
  expect(await get('shop.example')).toMatchObject({ status: 200, text: '1.1 shop.example' });
  await expect(get('other.example')).rejects.toThrow('its TLS certificate is for another name');
});

/** A client with two idle connections to an API that does `onReuse` to the next request on either. */
async function reusing(onReuse) {
  const used = new WeakSet();
  const api = await loopback((response, { socket }) => {
    if (used.has(socket)) onReuse(socket);
    else response.end('ok');
    used.add(socket);
  });
  stopClock();
  await Promise.all([api.send(), api.send()]);
  api.seen.requests.length = 0;
  return api;
}

function stopClock() {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
}

it.each(['destroy', 'resetAndDestroy'])('sends a GET again, on a new connection, after a %s', async (close) => {
  const { send, seen } = await reusing((socket) => socket[close]());
  expect((await send()).text).toBe('ok');
  expect([seen.connections, seen.requests.length]).toEqual([3, 2]);
});

it.each([
  ['GET', 200],
  ['POST', 408],
])('a %s that crosses a parting 408 ends in %i', async (method, status) => {
  const { send } = await reusing((socket) => socket.end('HTTP/1.1 408 Timeout\r\nConnection: close\r\n\r\n'));
  expect((await send({ method })).status).toBe(status);
});

it('sends a GET with Connection: close only once', async () => {
  const { send, seen } = await reusing((socket) => socket.destroy());
  await expect(send({ headers: { Connection: 'close' } })).rejects.toMatchObject({ params: { sent: true } });
  expect(seen.requests).toHaveLength(1);
});

it('sends no write on a connection that the API closed along with its last answer', async () => {
  const { send, seen } = await loopback((_response, { socket }) => {
    socket.write('HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok');
    socket.destroy();
  });
  for (const method of ['GET', 'POST', 'POST', 'POST']) expect((await send({ method })).text).toBe('ok');
  expect([seen.connections, seen.requests.length]).toEqual([4, 4]);
});

it.each(['GET', 'POST'])(
  'does not take the stray bytes on an idle connection for the answer to a %s',
  async (method) => {
    let used: Socket;
    const { send } = await loopback((response, { socket }) => {
      used = socket;
      response.end('ok');
    });
    await send();
    await new Promise(setImmediate);
    used.write('HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nstale');
    expect((await send({ method })).text).toBe('ok');
  },
);

it('sends a GET no third time', async () => {
  const { send, seen } = await loopback((response, { url }) => (url === '/' ? response.end() : response.destroy()));
  await send();
  const url = `http://${seen.requests[0].headers.host}/drop`;
  await expect(send({ url })).rejects.toMatchObject({ type: 'endpoint_unreachable' });
  expect(seen.requests).toHaveLength(3);
});

it.each([
  ['GET', 'H'],
  ['GET', 'HTTP/1.1 100 Continue\r\n\r\n'],
  ['POST', ''],
  ['PUT', ''],
  ['DELETE', ''],
])('sends a %s once, though a reused connection closes after %j', async (method, answered) => {
  const { send, seen } = await reusing((socket) => socket.end(answered));
  await expect(send({ method })).rejects.toMatchObject({ type: 'endpoint_unreachable' });
  expect([seen.connections, seen.requests.length]).toEqual([2, 1]);
});

it.each([
  ['POST', undefined, 499, 1],
  ['POST', undefined, 500, 2],
  ['GET', undefined, 59_999, 1],
  ['GET', undefined, 60_000, 2],
  ['GET', 'timeout=5', 3000, 2],
  ['POST', 'timeout=1', 499, 1],
  ['POST', 'max=9, timeout=30', 27_999, 1],
  ['POST', 'timeout=30', 28_000, 2],
])('a %s, after Keep-Alive: %s and %i ms idle, uses connection %i', async (method, hint, idleMs, connections) => {
  const { send, seen } = await loopback((response) =>
    response.writeHead(200, { connection: 'keep-alive', ...(hint && { 'keep-alive': hint }) }).end(),
  );
  stopClock();
  await send();
  vi.advanceTimersByTime(idleMs);
  await send({ method });
  expect(seen.connections).toBe(connections);
});

// Only Linux has a second IPv4 loopback address.
it.runIf(process.platform === 'linux')('does not give up on an address that is slow to connect', async () => {
  const { send, port } = await loopback(undefined, async () => {
    // The connection's answer is not seen until this is over, as if it came from far away.
    setImmediate(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600));
    return ['127.0.0.1', '127.0.0.2'].map((address) => ({ address, family: 4 }));
  });
  const second = createServer((_, response) => response.end('the second address'));
  await once(second.listen(port, '127.0.0.2'), 'listening');
  onTestFinished(() => void second.close().closeAllConnections());
  expect((await send({ url: `http://shop.example:${port}/` })).text).toBe('ok');
});
