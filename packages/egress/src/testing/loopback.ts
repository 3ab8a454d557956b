import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { HttpRequest } from '@optree/tree';
import { onTestFinished } from 'vitest';
import { Egress } from '../egress.ts';
import type { Resolver } from '../lookup.ts';

export const toLoopback: Resolver = async () => [{ address: '127.0.0.1', family: 4 }];

/** A server for one test, and a client that is allowed to reach it and resolves every name to it. */
export async function loopback(
  answer: (response: ServerResponse, request: IncomingMessage) => unknown = (response) => response.end('ok'),
  lookup = toLoopback,
) {
  const seen = {
    connections: 0,
    requests: [] as (Pick<IncomingMessage, 'method' | 'url' | 'headers'> & { body: string })[],
  };
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    seen.requests.push({ method, url, headers, body: await text(request) });
    answer(response, request);
  });
  server.on('connection', () => seen.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  const allowed = new Set([`127.0.0.1:${port}`, `shop.example:${port}`]);
  const egress = new Egress({ isAllowedHost: (hostPort) => allowed.has(hostPort), lookup });
  onTestFinished(async () => {
    await egress.close();
    server.close().closeAllConnections();
  });
  const send = (request: Partial<HttpRequest> = {}, signal = new AbortController().signal) =>
    egress.send(
      { method: 'GET', url: `http://127.0.0.1:${port}/`, headers: {}, body: null, timeoutMs: 20_000, ...request },
      signal,
    );
  return { server, port, seen, allowed, send };
}
