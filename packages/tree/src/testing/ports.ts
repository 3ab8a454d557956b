import { once } from 'node:events';
import { type AddressInfo, createServer, type Server } from 'node:net';

/** Starts a server on a loopback port that the system picks. */
export async function listenOnLoopback(server: Server): Promise<{ port: number; host: string; url: string }> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { port, host: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}` };
}

/** For a program that must be told its port. */
export async function freePort(): Promise<number> {
  const probe = createServer();
  const { port } = await listenOnLoopback(probe);
  await once(probe.close(), 'close');
  return port;
}
