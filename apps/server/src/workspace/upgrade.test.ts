import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KINDS } from '@optree/tree';
import { http, say } from '@optree/tree/testing';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backUpWorkspace, copyWorkspace, readSettings } from '../index.ts';
import { openStore } from '../store/index.ts';
import { openBackend } from '../store/store.ts';
import { scratchFile, usePostgres } from '../testing/databases.ts';
import { queryOnce } from '../testing/postgres.ts';
import { serve } from '../testing/server.ts';
import { VERSION_1, version1OnPostgres, version1OnSqlite } from '../testing/version-1/load.ts';
import { storeLocation } from './open.ts';
import { queriesOf } from './queries.ts';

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

const KEY = Buffer.from(VERSION_1.env.OPTREE_ENCRYPTION_KEY, 'hex');
/** The workspace's runs hold these in their input, trace, error and tree. */
const CALLERS_DATA = /Plaintext|4755509871/;

/** Runs statements on a connection that stays open, as an older server's would. */
async function connect(env) {
  const { db } = await openBackend(storeLocation(readSettings(env)));
  onTestFinished(() => db.destroy());
  return async (text) => (await sql.raw(text).execute(db)).rows;
}

/** Every byte of SQLite's files, or of the files of PostgreSQL's tables, deleted rows included. */
async function bytesOnDisk({ OPTREE_DATA_DIR: folder, OPTREE_DATABASE_URL: url }) {
  if (!url) return readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
  await queryOnce(url, 'checkpoint');
  const tables = `select pg_read_binary_file(pg_relation_filepath(oid)) as bytes from pg_class
    where oid >= 16384 and pg_relation_filepath(oid) is not null`;
  return (await queryOnce(url, tables)).map(({ bytes }) => bytes.toString('latin1'));
}
const holdsCallersData = async (env) => (await bytesOnDisk(env)).some((bytes) => CALLERS_DATA.test(bytes));

/** Adds copies of each run, under ids of the same time. */
const copyRuns = (
  copies,
) => `with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${copies})
  insert into runs select id || n, tool_id, tool_name, class, version, snapshot, conversation_id, duration_ms,
    error_type, error, size, input, trace from runs, copies`;

describe.each([
  ['SQLite', version1OnSqlite],
  ['PostgreSQL', () => version1OnPostgres(postgres())],
])('a workspace of 0.1.0 on %s', (_, load) => {
  test('reads as it did, and its conversation goes on', async () => {
    await expectWhole(await load());
  });

  test('keeps the defaults that it had, in its versions and its runs', async () => {
    const { defaults } = KINDS.say;
    onTestFinished(() => void Object.assign(KINDS.say, { defaults }));
    KINDS.say.defaults = { wait_for_playback: true };
    const { optree } = await serve(await load());
    const kept = { text: 'Second version: {{args.day}}.', wait_for_playback: false };
    expect((await optree.tools.invoke('book', { arguments: { day: 'x' } })).effects[0].wait_for_playback).toBe(false);
    expect((await optree.tools.version('book', 2)).operations[0].config).toEqual(kept);
    expect((await optree.tools.get('book')).operations).toEqual([say(kept.text)]);
    for (const { run_id } of VERSION_1.reads['/v1/runs'].items) {
      expect((await optree.runs.get(run_id)).steps.map(({ code, params, ...step }) => step)).toEqual(
        VERSION_1.reads[`/v1/runs/${run_id}`].steps,
      );
    }
  });

  test('gains the codes that the editor reads', async () => {
    const { optree } = await serve(await load());
    const runs = await Promise.all(VERSION_1.reads['/v1/runs'].items.map(({ run_id }) => optree.runs.get(run_id)));
    const notFound = runs.flatMap(({ steps }) => steps).filter(({ detail }) => detail.response?.status === 404);
    expect(notFound).toMatchObject(Array(2).fill({ code: 'http_client_error', params: { status: 404 } }));
  });

  test("shows no credential that today's rules hide, in lists, timelines and runs", async () => {
    const env = await load();
    const query = await connect(env);
    // These are a tool of the same agent, one behind a handoff, and one that no agent has.
    for (const [name, key] of Object.entries({ dial: 'note', leave: 'name', deleted: 'day' })) {
      const which = `frozen like '{"tool":{"name":"${name}"%'`;
      const frozen = JSON.parse((await query(`select frozen from versions where ${which}`))[0].frozen);
      frozen.tool.operations.push(http('https://a.example', { headers: { 'X-Api-Key': `{{userdata.${key}}}` } }));
      await query(`update versions set frozen = '${JSON.stringify(frozen)}' where ${which}`);
    }
    const secret = Buffer.from('sk_live_7Hq2Zp0Lw9Xc4Vb').toString('base64');
    const leaking = (column) =>
      `${column} = replace(replace(${column}, 'is required', '(Plaintext note), k3y-9f8e7d6c, ${secret}'),
        '"day":"friday"}', '"day":"friday","api_key":"k3y-9f8e7d6c"}')`;
    await query(`update runs set ${['error', 'input', 'trace'].map(leaking)} where error like '%is required%'`);
    await query(`insert into runs select id || 'x', tool_id, tool_name, class, 9, snapshot, conversation_id, duration_ms,
      error_type, error, size, input, trace from runs where error like '%k3y%'`);

    const { optree } = await serve(env);
    const { items } = await optree.runs.list({ conversation_id: VERSION_1.conversation });
    const [treeless, ...whole] = items;
    const runs = await Promise.all(whole.map(({ run_id }) => optree.runs.get(run_id)));
    const timeline = await optree.conversations.timeline(VERSION_1.conversation);
    for (const { error } of [treeless, whole[0], runs[0], timeline.items.at(-1)]) {
      expect(error).toMatch(/^Tool arguments are invalid at day: \(\[hidden\]\), \[hidden\], \[secret:CLINIC_KEY\]$/);
    }
    expect(JSON.stringify(runs.map(({ operations, ...run }) => run))).not.toMatch(/Plaintext|k3y/);
    expect(runs[0].input.userdata).toMatchObject({ note: '[hidden]', name: '[hidden]', day: 'friday' });
  });

  test('hides a short secret in the runs of a tool that names it', async () => {
    const env = await load();
    const query = await connect(env);
    await query("update runs set trace = replace(trace, '[secret:PIN]', 'pin 4821 ') where tool_name = 'dial'");
    const { optree } = await serve(env);
    const { run_id } = (await optree.runs.list()).items.find(({ tool_name }) => tool_name === 'dial');
    expect((await optree.runs.get(run_id)).steps[0].detail.digits).toBe('pin [secret:PIN] #');
  });

  test('is found by number, agent and outcome, and can be erased', async () => {
    const { optree } = await serve(await load());
    const runs = VERSION_1.reads['/v1/runs'].items.map(({ run_id }) => VERSION_1.reads[`/v1/runs/${run_id}`]);
    async function expectRuns(filter, isWanted) {
      const wanted = runs.filter(isWanted).map(({ run_id }) => ({ run_id }));
      expect(wanted).not.toEqual([]);
      expect((await optree.runs.list(filter)).items).toMatchObject(wanted);
    }
    const { agent_id } = await optree.conversations.get(VERSION_1.conversation);
    const hasNumber = ({ input }) => input.human_phone_number === '+4755509871';
    await expectRuns({ human_phone_number: '55 50 98 71' }, hasNumber);
    await expectRuns({ degraded: true }, ({ ok, steps }) => ok && steps.some(({ status }) => status === 'failed'));
    await expectRuns(
      { agent_id, conversation_id: VERSION_1.conversation },
      (run) => run.conversation_id === VERSION_1.conversation,
    );
    const found = await optree.conversations.list({ agent_id, human_phone_number: '0047 55509871' });
    expect(found.items).toMatchObject([{ id: VERSION_1.conversation }]);
    await optree.conversations.eraseNumber({ human_phone_number: '+4755509871' });
    await expectRuns({}, (run) => !hasNumber(run));
  });

  test('keeps no plain copy of a run, be it stored, pruned or new', async () => {
    const env = await load();
    const query = await connect(env);
    // A draft is not about a call, and is stored as it is.
    await query("update tools set draft = replace(draft, 'Plaintext', 'Drafted')");
    if (env.OPTREE_DATABASE_URL) await query('vacuum full tools');
    await query(copyRuns(20));
    await query('delete from runs where length(id) > 36');
    expect(await holdsCallersData(env)).toBe(true);
    const { optree } = await serve(env);
    expect(await holdsCallersData(env)).toBe(false);

    const input = { arguments: { day: 'Plaintext' }, userdata: { a: 'Plaintext' }, human_phone_number: '+4755509871' };
    await optree.tools.invoke('book', input);
    const failing = { kind: 'code', config: { source_ts: 'export default () => { throw new Error("Plaintext"); }' } };
    await optree.tools.run('book', { ...input, draft: { operations: [failing] } });
    await optree.conversations.call(VERSION_1.conversation, { tool: 'book', arguments: input.arguments, call_id: 'n' });
    expect((await optree.runs.list({ ok: false })).items[0].error).toMatch('Plaintext');
    expect(await holdsCallersData(env)).toBe(false);
  });

  test('goes on with a migration that was interrupted, and an older server can spoil nothing meanwhile', async () => {
    const env = await load();
    const [query, location] = [await connect(env), storeLocation(readSettings(env))];
    await query(copyRuns(80));
    const ids = await query('select id from runs order by id');
    const interrupted = () => openStore(location, KEY, queriesOf, () => expect.unreachable('interrupted'));

    const oldReads = ['select * from runs', 'select frozen from versions', 'select * from conversations'];

    await expect(interrupted()).rejects.toThrow('interrupted');
    expect(await query('select id from history')).toHaveLength(1000);
    for (const old of [copyRuns(1), 'delete from runs', ...oldReads]) {
      await expect(query(old), old).rejects.toThrow(/no such|does not exist/);
    }
    let store = null;
    while (!store) store = await interrupted().catch((error) => expect(error.message).toMatch('interrupted') && null);
    onTestFinished(() => store.close());
    for (const { id } of ids.filter((_, n) => n % 20 === 0))
      expect((await store.runs.get(id)).json).toMatch(/^{"input":/);
    expect(await query('select cast(sum(runs) as integer) as runs from run_blocks')).toEqual([{ runs: ids.length }]);
    expect(await query('select id from history order by id')).toEqual(ids);
    const sizes = await query('select plain_size as size from history union all select size from snapshots');
    expect(await store.runs.bytes()).toBe(sizes.reduce((sum, { size }) => sum + size, 0));
  });

  test('is left alone by a server with another encryption key', async () => {
    const env = await load();
    await expect(serve({ ...env, OPTREE_ENCRYPTION_KEY: '02'.repeat(32) })).rejects.toThrow(/encryption key is not/);
    expect(await (await connect(env))('select * from migrations')).toHaveLength(3);
  });
});

test('a backup of a 0.1.0 workspace restores, and can be copied to PostgreSQL with its key', async () => {
  const settings = readSettings(version1OnSqlite());
  const [restored, copied] = [scratchFile('restored'), scratchFile('copied')];
  for (const folder of [restored, copied]) {
    mkdirSync(folder);
    await backUpWorkspace(settings, join(folder, 'optree.db'));
  }
  await expectWhole({ ...VERSION_1.env, OPTREE_DATA_DIR: restored });

  const url = await postgres().createDatabase();
  await expect(copyWorkspace(readSettings({ OPTREE_DATA_DIR: copied }), url)).rejects.toThrow(/no .*encryption.key/);
  await copyWorkspace(readSettings({ ...VERSION_1.env, OPTREE_DATA_DIR: copied }), url);
  await expectWhole({ ...VERSION_1.env, OPTREE_DATABASE_URL: url });
});
