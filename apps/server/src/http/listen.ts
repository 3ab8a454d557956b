import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { nextTurn } from '@optree/runtime';
import { type Settings, StartError } from '../common/settings.ts';
import type { Api } from './api.ts';
import { HttpError } from './errors.ts';
import { errorResponse } from './responses.ts';

export interface Listener {
  url: string;
  close(): Promise<void>;
}

/**
 * Longer than the idle time of load balancers, so that they close an idle connection first. If the server closed one
 * just as a request arrived, the balancer would answer with a 502.
 */
const KEEP_ALIVE_MS = 2 * 60 * 60 * 1000;
/** TCP's own probes clear away the idle connections of peers that are gone. */
const PROBE_AFTER_MS = 60_000;
const UPLOAD_MS = 120_000;
const BACKLOG = 4096;
/** How long the last answers get to reach their readers. */
const FLUSH_MS = 1000;

function urlOf({ address, port }: AddressInfo): string {
  const host = ['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : address;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export async function listen({ hono }: Api, { host, port }: Settings): Promise<Listener> {
  const serve = getRequestListener(hono.fetch, { errorHandler: () => errorResponse(new HttpError('bad_url')) });
  const server = createServer(
    {
      keepAliveTimeout: KEEP_ALIVE_MS,
      requestTimeout: UPLOAD_MS,
      keepAlive: true,
      keepAliveInitialDelay: PROBE_AFTER_MS,
    },
    async (incoming, outgoing) => {
      await nextTurn();
      void serve(incoming, outgoing);
    },
  );
  try {
    await once(server.listen({ host, port, backlog: BACKLOG }), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code === 'EADDRINUSE' ? 'it is in use. Choose another with OPTREE_PORT or --port' : message;
    throw new StartError(`Cannot listen on port ${port} of ${host}: ${reason}.`);
  }
  return {
    url: urlOf(server.address() as AddressInfo),
    async close(): Promise<void> {
      const cutOff = setTimeout(() => server.closeAllConnections(), FLUSH_MS);
      await once(server.close(), 'close');
      clearTimeout(cutOff);
    },
  };
}
