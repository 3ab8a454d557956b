// What may stand between a server and its PostgreSQL. Each lasts as long as the test.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { freePort, listenOnLoopback } from '@optree/tree/testing';
import { expect, onTestFinished } from 'vitest';
import { scratchFile } from './databases.ts';
import { queryOnce } from './postgres.ts';
import { pgBouncerBinary, unprivileged } from './postgres-binaries.ts';

function onPort(url: string, port: number | string): string {
  return Object.assign(new URL(url), { port }).href;
}

/** A PgBouncer with its default settings, session mode among them. Gives the URL of the database behind it. */
export async function behindPgBouncer(url: string): Promise<string> {
  const [config, port] = [scratchFile('pgbouncer.ini'), await freePort()];
  const users = join(dirname(config), 'users.txt');
  chmodSync(dirname(config), 0o755);
  writeFileSync(users, '"optree" ""\n');
  const lines = [
    '[databases]',
    `* = host=127.0.0.1 port=${new URL(url).port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    `auth_file = ${users}`,
  ];
  writeFileSync(config, lines.join('\n'));
  const bouncer = spawn(pgBouncerBinary(), [config], { ...unprivileged(), cwd: '/', stdio: 'ignore' });
  onTestFinished(async () => {
    if (bouncer.kill('SIGKILL')) await once(bouncer, 'exit');
  });
  await expect.poll(() => queryOnce(onPort(url, port), 'select 1'), { timeout: 20_000 }).toHaveLength(1);
  return onPort(url, port);
}

/** After `failOver`, the connections that were open carry nothing and never close, and new ones work. */
export async function behindFailover(url: string): Promise<{ url: string; failOver(): void }> {
  const sockets: Socket[] = [];
  const proxy = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    sockets.push(near, far);
    near.on('error', () => far.destroy()).pipe(far);
    far.on('error', () => near.destroy()).pipe(near);
  });
  const { port } = new URL((await listenOnLoopback(proxy)).url);
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    url: onPort(url, port),
    failOver(): void {
      for (const socket of sockets) socket.unpipe();
    },
  };
}
