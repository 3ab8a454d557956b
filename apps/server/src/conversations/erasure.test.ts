import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { recordingOf, testFromRun } from '@optree/tree/recording';
import { http, op, say, set, takes } from '@optree/tree/testing';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { decrypt } from '../crypto/cipher.ts';
import { openBackend } from '../store/store.ts';
import { serveAgents, spoken } from '../testing/agents.ts';
import { scratchFile, usePostgres } from '../testing/databases.ts';
import { callsTo } from '../testing/platforms/index.ts';
import { heldApi, refusalOf, serve } from '../testing/server.ts';
import { serveInProcess } from '../testing/server-process.ts';

const postgres = usePostgres();
const [ADA, BOB] = ['+14155550171', '+14155550172'];
const patiently = { timeout: 20_000 };

/** Two servers on PostgreSQL, or one on SQLite in both roles, and a connection of the test's own. */
async function open(isShared) {
  const api = await heldApi();
  const postgresUrl = isShared && (await postgres().migratedDatabase());
  const env = { OPTREE_ALLOW_HOSTS: api.host, ...(isShared && { OPTREE_DATABASE_URL: postgresUrl }) };
  const a = await serveAgents(env);
  const b = isShared ? await serveAgents(env) : a;
  const { db } = await openBackend(isShared ? { postgresUrl } : { sqliteFile: join(a.dataDir, 'optree.db') });
  onTestFinished(() => db.destroy());
  const note = await a.saveLive([set('note', '{{args.note}}', 'userdata'), say('{{args.note}}')], takes('note'));
  return { a, b, api, note, query: async (text) => (await sql.raw(text).execute(db)).rows };
}

/** How many of the pieces are in any file of a SQLite workspace, or of the PostgreSQL database that `query` asks. */
async function countInFiles(pieces, { dataDir, query }) {
  const [database] = query ? await query('select oid from pg_database where datname = current_database()') : [];
  await query?.('checkpoint');
  const folder = dataDir ?? join(postgres().folder, 'base', `${database.oid}`);
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  return pieces.filter((piece) => files.some((file) => file.includes(piece))).length;
}

describe.each([
  ['SQLite', false],
  ['PostgreSQL', true],
])('on %s', (_, isShared) => {
  test("a number's erasure takes what is stored, queued and still running on any server, and nothing else", async () => {
    const { a, b, api, note, query } = await open(isShared);
    const slow = await a.saveLive([http(api.url)]);
    const agent = await a.liveAgent({ tools: [note, slow] });
    const start = (human_phone_number) => b.optree.conversations.create({ agent_id: agent.id, human_phone_number });
    const [ada, bob] = [await start(ADA), await start(BOB)];
    const input = { arguments: { note: 'private' }, human_phone_number: '4155550171' };
    const invoke = (tool) => b.optree.tools.invoke(tool.id, input, { idempotencyKey: 'once' });
    const kept = await b.call(bob, note, { arguments: input.arguments, call_id: '1' });
    await b.optree.tools.run(note.id, input);
    const running = [invoke(slow), refusalOf(b.call(ada, slow, { call_id: '2' }))];
    await api.asked(2);
    expect((await refusalOf(a.optree.conversations.eraseNumber({ human_phone_number: '415 555 0171' }))).code).toBe(
      'number_incomplete',
    );
    const queued = [await invoke(note), await b.call(ada, note, { arguments: input.arguments, call_id: '1' })];

    expect(await a.optree.conversations.eraseNumber({ human_phone_number: '+1 415 555 0171' })).toMatchObject({
      conversations: 1,
    });
    api.answer();
    const [late, refused] = await Promise.all(running);
    expect(refused.status).toBe(404);
    const gone = [...queued, late].map(({ run_id }) => b.optree.runs.get(run_id));
    for (const refusal of await Promise.all([...gone, b.optree.conversations.get(ada.id)].map(refusalOf)))
      expect(refusal.status).toBe(404);
    for (const tool of [note, slow]) expect((await refusalOf(invoke(tool))).code).toBe('call_answer_dropped');
    expect((await b.optree.runs.list()).items).toMatchObject([{ run_id: kept.run_id }]);
    expect(await query('select conversation_id from calls where result is not null or number is not null')).toEqual([
      { conversation_id: bob.id },
    ]);
    expect(await query('select hash from snapshots')).toEqual([]);
    expect(await query('select bytes from history_size')).toEqual(
      await query('select plain_size as bytes from history'),
    );

    const again = await b.call(await start(ADA), note, { arguments: { note: 'new' } });
    expect((await b.optree.runs.list({ human_phone_number: ADA })).items).toMatchObject([{ run_id: again.run_id }]);
  });

  test("a platform's later requests do not store an erased call again", async () => {
    const { a, b, note, query } = await open(isShared);
    const agent = await a.liveAgent({ tools: [note] });
    for (const platform of ['vapi', 'retell', 'elevenlabs', 'mcp']) {
      const call = callsTo(b, agent.id, `${platform}-call`);
      const ask = async () => JSON.stringify(await call[platform].tool(note.name, { note: 'private' }));
      expect(await ask()).toContain('private');
      await a.optree.conversations.erase((await call.conversation()).id);
      for (const answer of [await ask(), await ask()]) expect(answer).not.toContain('private');
      await call[platform].end?.();
      expect(await query('select id from conversation_states')).toEqual([]);
    }
    expect((await b.optree.runs.list()).items).toEqual([]);
  });

  test("an agent that keeps outcomes only stores no caller's data, also after it hands off", async () => {
    const { a, b, note, query } = await open(isShared);
    const failing = await a.saveLive([http('https://{{userdata.none}}/{{userdata.note}}')]);
    const next = await a.liveAgent({ tools: [failing] });
    const handOff = await a.saveLive([op('handoff', { target_agent_id: next.id })]);
    const conversation = await a.converse({ tools: [note, handOff], outcomes_only: true }, { human_phone_number: ADA });
    expect(spoken(await b.call(conversation, note, { arguments: { note: 'private' }, call_id: '1' }))).toEqual([
      'private',
    ]);
    await b.call(conversation, handOff);
    await b.call(conversation, failing);
    expect((await b.optree.conversations.end(conversation.id)).userdata).toEqual({ note: 'private' });

    const runs = await Promise.all((await b.optree.runs.list()).items.map(({ run_id }) => b.optree.runs.get(run_id)));
    expect(runs).toMatchObject([
      { outcomes_only: true, ok: false, code: expect.any(String), steps: [{ status: 'failed' }] },
      { outcomes_only: true, handed_off: true },
      { outcomes_only: true, steps: [{ kind: 'set_variable' }, { duration_ms: expect.any(Number) }] },
    ]);
    expect(JSON.stringify(runs)).not.toMatch(/private|5550171/);
    const [flaw] = (await b.optree.conversations.timeline(conversation.id)).items.at(-1).flaws;
    expect(flaw).toMatchObject({ code: runs[0].code, error: expect.stringContaining(runs[0].code) });

    await query('update conversation_states set ended_at = ended_at - 61000');
    await expect
      .poll(() => query('select id from conversation_states where number is null'), patiently)
      .toHaveLength(1);
    const [{ state }] = await query('select state from conversation_states');
    expect(decrypt(Buffer.from('ab'.repeat(32), 'hex'), conversation.id, state)).not.toMatch(/private|5550171/);
    expect(await query('select result from calls union all select number from history')).toEqual(
      Array(4).fill({ result: null }),
    );
    expect((await a.optree.conversations.list()).items).toMatchObject([
      { outcome: 'failed', human_phone_number: null },
    ]);
  });

  test('an erasure takes the saved tests and the replays of its calls, and leaves no byte of them in the files', async () => {
    const { a, note, query } = await open(isShared);
    const agent = await a.liveAgent({ tools: [note] });
    const conversations = [];
    for (let n = 0; n < 12; n++) conversations.push(await a.optree.conversations.create({ agent_id: agent.id }));
    const erased = conversations.filter((_, n) => n % 2);
    const pieces = [Buffer.from('a private note')];
    for (const length of [10, 900, 6000, 200]) {
      for (const [n, conversation] of conversations.entries()) {
        await a.call(conversation, note, { arguments: { note: 'x'.repeat(length + 7 * n) }, call_id: `${length}` });
      }
      await a.optree.runs.list();
      const ids = erased.map(({ id }) => `'${id}'`);
      const rows = await query(`select distinct records as bytes from history join run_blocks on run_blocks.id = block
        where conversation_id in (${ids})`);
      rows.push(
        ...(await query(`select state as bytes from conversation_states where id in (${ids})
          union all select result from calls where conversation_id in (${ids})`)),
      );
      pieces.push(...rows.map(({ bytes }) => Buffer.from(bytes).subarray(0, 24)));
    }
    const testOf = async ({ run_id }) => testFromRun(await a.optree.runs.get(run_id), []);
    const live = await a.optree.runs.get(
      (await a.call(erased[0], note, { arguments: { note: 'a private note' } })).run_id,
    );
    const replay = await a.optree.tools.run(note.id, recordingOf(live).input);
    const invoked = await a.optree.tools.invoke(note.id, {
      arguments: { note: 'a private note' },
      human_phone_number: ADA,
    });
    const kept = await testOf(await a.call(conversations[0], note, { arguments: { note: 'kept' } }));
    await a.optree.tools.update(note.id, {
      tests: [await testOf(live), kept, await testOf(replay), await testOf(invoked)],
    });
    await a.optree.tools.publish(note.id);
    expect((await a.optree.conversations.timeline(erased[0].id)).items).toHaveLength(5);

    const left = () => countInFiles(pieces, isShared ? { query } : a);
    await query('analyze');
    expect(await left()).toBeGreaterThan(erased.length);
    const answers = await Promise.all(erased.map(({ id }) => a.optree.conversations.erase(id)));
    expect(answers).toEqual(erased.map(({ id }, n) => ({ id, deleted: true, saved_tests: n === 0 ? 2 : 0 })));
    expect(await a.optree.conversations.eraseNumber({ human_phone_number: ADA })).toEqual({
      conversations: 0,
      runs: 1,
      saved_tests: 1,
    });
    await expect.poll(left, patiently).toBe(0);
    expect((await a.optree.tools.get(note.id)).tests).toEqual([kept]);
    expect((await refusalOf(a.optree.conversations.erase(erased[0].id))).status).toBe(404);
    expect((await a.optree.runs.list()).items).toHaveLength(25);
  });

  test('a scrub that a backup has put off is done at the next start, also after a kill', async () => {
    const [dataDir, postgresUrl] = [scratchFile('data'), isShared && (await postgres().migratedDatabase())];
    const env = {
      OPTREE_DATA_DIR: dataDir,
      OPTREE_ENCRYPTION_KEY: 'ab'.repeat(32),
      ...(isShared && { OPTREE_DATABASE_URL: postgresUrl }),
    };
    const first = await serveInProcess(env);
    const { db } = await openBackend(isShared ? { postgresUrl } : { sqliteFile: join(dataDir, 'optree.db') });
    onTestFinished(() => db.destroy());
    const query = async (text) => (await sql.raw(text).execute(db)).rows;
    await first.publish('hello', [say('Hello.')]);
    await first.optree.tools.invoke('hello', { human_phone_number: ADA });
    await first.optree.runs.list();
    const pieces = (await query('select records from run_blocks')).map(({ records }) => Buffer.from(records));
    const left = () => countInFiles(pieces, isShared ? { query } : { dataDir });

    const backup = await db
      .startTransaction()
      .setIsolationLevel('repeatable read')
      .setAccessMode('read only')
      .execute();
    await sql`select id from history`.execute(backup);
    expect(await first.optree.conversations.eraseNumber({ human_phone_number: ADA })).toMatchObject({ runs: 1 });
    process.kill(first.pid, 'SIGKILL');
    await first.ended;
    await backup.commit().execute();
    expect(await left()).toBe(1);

    await serve(env);
    await expect.poll(() => query("select name from meta where name like 'scrub:%'"), patiently).toEqual([]);
    expect(await left()).toBe(0);
  });
});
