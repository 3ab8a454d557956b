// A user's REST API, on a loopback port of its own.

import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Json } from '../index.ts';
import { listenOnLoopback } from './ports.ts';

export interface Received {
  method: string;
  /** What follows the route's own URL, exactly as it was sent. */
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}
export type Handler = (response: ServerResponse, request: Received) => unknown;
export type LoopbackApi = Awaited<ReturnType<typeof startLoopbackApi>>;

/** Answers with a status. Text and bytes go as they are, and anything else as JSON. */
export function answer(status: number, body: Json | Buffer = '', headers: Record<string, string> = {}): Handler {
  if (typeof body === 'string' || Buffer.isBuffer(body))
    return (response) => response.writeHead(status, headers).end(body);
  return answer(status, JSON.stringify(body), { 'content-type': 'application/json', ...headers });
}

/** A slow answer with no sleep in it: requests wait until the test calls `release`. */
export function held(body: Json = {}) {
  const { promise, resolve } = Promise.withResolvers<void>();
  const handler: Handler = (response, request) => promise.then(() => answer(200, body)(response, request));
  return { handler, release: resolve };
}

export async function startLoopbackApi() {
  const routes: { url: string; requests: Received[]; handler: Handler }[] = [];
  const server = createServer({ maxHeaderSize: 1_000_000 }, async (request, response) => {
    const [, index = '', url = ''] = /^\/api(\d+)(.*)$/s.exec(request.url ?? '') ?? [];
    const route = routes[Number.parseInt(index, 10)];
    if (!route) return void response.writeHead(404).end();
    const body = await text(request).catch(() => '');
    const received = { method: request.method ?? '', url, headers: request.headers, body };
    route.requests.push(received);
    route.handler(response, received);
  });
  const { host } = await listenOnLoopback(server);
  return {
    /** For `OPTREE_ALLOW_HOSTS`. */
    host,
    /** Serves everything under a new base URL, with a JSON value or a handler. Set `handler` to change the answer. */
    route(reply: Json | Handler = {}) {
      const handler = typeof reply === 'function' ? reply : answer(200, reply);
      const route = { url: `http://${host}/api${routes.length}`, requests: [] as Received[], handler };
      routes.push(route);
      return route;
    },
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
