// The API of the bad tools. It runs in a process of its own.
import { createServer, type ServerResponse } from 'node:http';
import { freePort } from '@optree/tree/testing';
import { launch } from '../measure/launch.ts';

export async function startTroubledApi(): Promise<{ url: string; host: string; stop(): Promise<void> }> {
  const port = await freePort();
  const { until, stop } = launch([process.execPath, import.meta.filename, `${port}`], import.meta.dirname);
  const host = `127.0.0.1:${port}`;
  await until(() => fetch(`http://${host}/held`));
  return { url: `http://${host}`, host, stop };
}

if (import.meta.main) {
  const rows = JSON.stringify({ rows: Array.from({ length: 4000 }, (_, n) => ({ card: `card-${n * 7919}-${n}` })) });
  const large = JSON.stringify({ text: 'Leave it with a neighbour. '.repeat(7500) });
  const held: ServerResponse[] = [];
  const routes: Record<string, (response: ServerResponse) => void> = {
    '/hang': () => {},
    '/rows': (response) => response.end(rows),
    '/large': (response) => response.end(large),
    '/hold': (response) => held.push(response),
    '/held': (response) => response.end(`${held.length}`),
    '/release': (response) => {
      for (const waiting of [...held.splice(0), response]) waiting.end('{"released":true}');
    },
  };
  createServer({ keepAliveTimeout: 0 }, (request, response) => {
    routes[request.url ?? '']?.(response.setHeader('content-type', 'application/json'));
  }).listen({ port: Number(process.argv[2]), host: '127.0.0.1', backlog: 2048 });
}
