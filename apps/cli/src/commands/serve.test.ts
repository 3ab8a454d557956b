import type { ServerResponse } from 'node:http';
import { Optree } from '@optree/client';
import { serveForTest } from '@optree/tree/testing/serve';
import { expect, test } from 'vitest';
import { scratch } from '../testing/cli.ts';
import { start } from '../testing/process.ts';

test('it prints a link that signs in, and repeated signals let a run finish', async () => {
  const held = Promise.withResolvers<ServerResponse>();
  const { host } = await serveForTest((_, response) => held.resolve(response));
  const server = start(['serve', '--port', '0', '--data-dir', scratch().path], { OPTREE_ALLOW_HOSTS: host });
  await server.prints(/#key=.*\n/);
  const [, url = '', key] = /(http\S+)\/#key=(\S+)/.exec(server.printed.stdout) ?? [];
  const { tools } = new Optree({ url, key });

  const draft = { operations: [{ kind: 'http' as const, config: { method: 'GET' as const, url: `http://${host}/` } }] };
  const run = tools.run('order_status', { draft, arguments: { order_number: '1234' } });
  const response = await held.promise;
  server.child.kill('SIGTERM');
  await server.prints(/Waiting for runs/);
  server.child.kill('SIGTERM');
  server.child.kill('SIGINT');
  response.end('{}');

  expect(await run).toMatchObject({ ok: true });
  expect(await server.ended).toMatchObject({ status: 0, stderr: '' });
});

test('a port in use is one line', async () => {
  const port = `${(await serveForTest()).port}`;
  const { status, stderr } = await start(['serve'], { OPTREE_PORT: port, OPTREE_DATA_DIR: scratch().path }).ended;
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^optree: Cannot listen on port ${port} .* in use.*\n$`));
});

test('a wrong key is one line, which does not quote it', async () => {
  expect(await start(['serve', '--encryption-key', 'hunter2']).ended).toEqual({
    status: 1,
    stdout: '',
    stderr: 'optree: --encryption-key must be 64 hex digits.\n',
  });
});
