import { expect, test } from 'vitest';
import { usePostgres } from '../testing/databases.ts';
import { serve } from '../testing/server.ts';
import { VERSION_1, version1OnPostgres, version1OnSqlite } from '../testing/version-1/load.ts';

const postgres = usePostgres();

/** Later versions may add fields to an answer, and may not change or drop one. */
async function expectWhole(env) {
  const { send } = await serve(env);
  const { reads, calls, conversation, runtimeKey, viewerKey } = VERSION_1;
  async function answer(method, path, body, key = env.OPTREE_ADMIN_KEY) {
    return (await send(method, path, JSON.stringify(body), { authorization: `Bearer ${key}` })).json();
  }
  const call = (body) => answer('POST', `/v1/conversations/${conversation}/calls`, body, runtimeKey);
  const runs = async () => (await answer('GET', '/v1/runs', undefined, viewerKey)).items.length;

  for (const [path, old] of Object.entries(reads)) expect(await answer('GET', path), path).toMatchObject(old);

  for (const { request, answer: first } of calls) expect(await call(request)).toMatchObject(first);
  expect(await runs()).toBe(reads['/v1/runs'].items.length);

  expect(await call({ tool: 'book', arguments: { day: 'monday' }, call_id: 'call_5' })).toMatchObject({
    effects: [{ text: 'Ingrid Plaintext, monday it is.', wait_for_playback: false }],
    userdata: { note: 'Plaintext note', day: 'monday', access_token: 'login-token-55ab' },
  });
  expect(await call({ tool: 'dial', task: 'verify' })).toMatchObject({ effects: [{ digits: '4821#' }] });
  expect(await call({ tool: 'to_billing' })).toMatchObject({ handed_off: true });
  expect(await call({ tool: 'leave' })).toMatchObject({ ended_call: true });
  expect(await answer('POST', '/v1/tools/book/invoke', { arguments: { day: 'friday' } }, runtimeKey)).toMatchObject({
    effects: [{ text: 'Second version: friday.' }],
  });
  expect(await runs()).toBe(reads['/v1/runs'].items.length + 5);
  expect(await answer('POST', '/v1/tools/book/versions/1/rollback', {})).toMatchObject({ version: 1 });
}

test.each([
  ['SQLite', version1OnSqlite],
  ['PostgreSQL', () => version1OnPostgres(postgres())],
])('a workspace of 0.1.0 on %s reads as it did, and its conversation goes on', async (_, load) => {
  await expectWhole(await load());
});
