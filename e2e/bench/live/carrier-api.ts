// The user's API that the workloads call. It runs in a process of its own, and answers any path with a shipment,
// but for `/token`. One under `/freight` has 1,000 parcels.
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { freePort } from '@optree/tree/testing';
import { launch } from '../measure/launch.ts';
import { PARCELS } from './workloads.ts';

const FREIGHT = Array.from({ length: 1000 }, (_, at) => ({ ...PARCELS[at % PARCELS.length], label: `PX${at * 7919}` }));

export async function startCarrierApi(): Promise<{ url: string; host: string; stop(): Promise<void> }> {
  const port = await freePort();
  const { until, stop } = launch([process.execPath, import.meta.filename, `${port}`], import.meta.dirname);
  const host = `127.0.0.1:${port}`;
  await until(() => fetch(`http://${host}`));
  return { url: `http://${host}`, host, stop };
}

export function answerAsCarrier(request: IncomingMessage, response: ServerResponse): void {
  request.resume().on('end', () => {
    response.setHeader('content-type', 'application/json');
    const parcels = request.url?.startsWith('/freight') ? FREIGHT : PARCELS;
    const body =
      request.url === '/token'
        ? { access_token: crypto.randomUUID(), expires_in: 3600 }
        : { number: basename(request.url ?? ''), depot: 'Leeds', parcels };
    response.end(JSON.stringify(body));
  });
}

if (import.meta.main) {
  createServer({ keepAliveTimeout: 0 }, answerAsCarrier).listen(Number(process.argv[2]), '127.0.0.1');
}
