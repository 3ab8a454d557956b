// Apart from the other test helpers, which Playwright loads too, because it needs Vitest.
import { createServer, type RequestListener } from 'node:http';
import { onTestFinished } from 'vitest';
import { listenOnLoopback } from './ports.ts';

/** A loopback HTTP server, for as long as the test. */
export async function serveForTest(listener?: RequestListener) {
  const server = createServer(listener);
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, ...(await listenOnLoopback(server)) };
}
