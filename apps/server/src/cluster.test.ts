// Two servers on one PostgreSQL.
import { Optree } from '@optree/client';
import { http, keeps, op, say } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { usePostgres } from './testing/databases.ts';
import { queryOnce } from './testing/postgres.ts';
import { ADMIN_KEY, heldApi, refusalOf, serve, until } from './testing/server.ts';

const postgres = usePostgres();
const PATIENCE = { timeout: 20_000 };

async function pair() {
  const env = { OPTREE_DATABASE_URL: await postgres().createDatabase(), OPTREE_ENCRYPTION_KEY: 'ab'.repeat(32) };
  return Promise.all([serve(env), serve(env)]);
}

test('a publish, a secret, a setting and a revoked key reach the other server', async () => {
  const [[a, b], api] = await Promise.all([pair(), heldApi()]);
  const { id } = await a.saveLive([say('one')]);
  const key = await a.newKey('runtime');
  const host = new Optree({ url: b.url, key: key.key });
  await expect.poll(() => host.tools.invoke(id), PATIENCE).toMatchObject({ effects: [{ text: 'one' }] });

  await a.optree.settings.update({ allow_hosts: [api.host] });
  await a.optree.secrets.set({ name: 'TOKEN', value: 'shared-token' });
  await a.optree.tools.update(id, { operations: [http(api.url, { headers: { token: '{{secrets.TOKEN}}' } })] });
  await a.optree.tools.publish(id);
  await a.optree.keys.delete(key.id);
  await expect.poll(() => host.session.get().catch(({ status }) => status), PATIENCE).toBe(401);

  const running = b.optree.tools.invoke(id);
  await api.asked();
  expect(api.held[0].req.headers.token).toBe('shared-token');
  api.answer();
  expect(await a.optree.runs.get((await running).run_id)).toMatchObject({ ok: true, version: 2 });
});

test('signing out ends every copy of the cookie on both servers, and no other session', async () => {
  const [a, b] = await pair();
  const signIn = async (cookie = '') => {
    const body = JSON.stringify({ key: ADMIN_KEY });
    const { headers } = await fetch(`${a.url}/v1/session`, { method: 'POST', body, headers: { cookie } });
    return headers.getSetCookie()[0].split(';')[0];
  };
  const send = async ({ url }, cookie, method = 'GET') =>
    (await fetch(`${url}/v1/session`, { method, headers: { cookie } })).status;
  const [first, other] = [await signIn(), await signIn()];
  const renewed = await signIn(first);
  expect(await send(b, first)).toBe(200);
  expect([await send(a, renewed, 'DELETE'), await send(b, renewed, 'DELETE')]).toEqual([200, 200]);
  for (const server of [b, a]) {
    expect([await send(server, first), await send(server, renewed), await send(server, other)]).toEqual([
      401, 401, 200,
    ]);
  }
  expect(await send(b, await signIn(renewed))).toBe(200);
});

test('a reply and a cancel may land on the other server', async () => {
  const [a, b] = await pair();
  const ask = op('frontend_rpc', { method: 'ask', timeout: 60 }, keeps('n'));
  const events = a.optree.tools.invokeStream((await a.saveLive([ask, say('{{tooldata.n}}'), ask])).id, {
    channel: 'web',
  });
  const { run_id } = await until(events, 'run_started');
  const reply = { reply_id: (await until(events, 'effect')).reply_id, result: { n: 5 } };
  await expect.poll(() => b.optree.runs.running(), PATIENCE).toMatchObject({ items: [{ run_id }] });
  await b.optree.runs.reply(run_id, reply);
  expect((await refusalOf(b.optree.runs.reply(run_id, reply))).status).toBe(409);
  await b.optree.runs.cancel(run_id);
  expect(await until(events, 'run_finished')).toMatchObject({ error_type: 'cancelled', effects: [{ text: '5' }] });
});

test('without its database a server goes on with live runs, says why it cannot write, and recovers', async () => {
  const [{ optree, saveLive, save }] = await pair();
  const { id } = await saveLive([say('still here')]);
  await optree.tools.invoke(id);
  await postgres().pause();
  const during = await Promise.all([optree.tools.invoke(id), refusalOf(save([]))]).finally(postgres().resume);
  expect(during).toMatchObject([
    { ok: true },
    { status: 503, message: expect.stringMatching(/database is unavailable/) },
  ]);
  await expect.poll(() => save([]), PATIENCE).toMatchObject({ revision: 1 });
  await expect.poll(async () => (await optree.runs.list()).items.length, PATIENCE).toBe(2);
});

test('a key that is revoked while a server has lost its connection stops working there too', async () => {
  const url = await postgres().createDatabase();
  const env = { OPTREE_DATABASE_URL: url, OPTREE_ENCRYPTION_KEY: 'ab'.repeat(32) };
  const { newKey, url: serverUrl } = await serve(env);
  const host = new Optree({ url: serverUrl, key: (await newKey('runtime')).key });
  await host.session.get();

  // With no announcement, as if it had been sent while the server was away.
  await queryOnce(url, 'delete from keys');
  await queryOnce(
    url,
    "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and application_name = 'optree'",
  );
  await expect.poll(() => host.session.get().catch(({ status }) => status), PATIENCE).toBe(401);
});
