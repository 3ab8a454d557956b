import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openBlock } from '../crypto/blocks.ts';
import { HistoryCipher } from '../crypto/history-cipher.ts';
import { NumberKeys } from '../crypto/number-keys.ts';
import { idPrefixAt } from '../store/index.ts';
import { openBackend } from '../store/store.ts';
import { ENCRYPTION_KEY, openStore, useDatabases } from '../testing/databases.ts';
import { newRun } from '../testing/new-run.ts';
import { History } from './history.ts';
import { prune } from './prune.ts';
import { snapshotOf } from './run-row.ts';

const DAY = 86_400_000;
const keepAll = { maxAgeMs: 7 * DAY, maxBytes: 1e9 };
const say = (text) => ({ operations: [{ kind: 'say', config: { text } }], defaults: {} });
const ids = ({ items }) => items.map(({ run_id }) => run_id);

describe.each(useDatabases())('%s', (_, _empty, migratedDatabase) => {
  async function open() {
    const location = await migratedDatabase();
    const store = await openStore(location);
    const history = new History(store, ENCRYPTION_KEY, pino({ enabled: false }), () => keepAll);
    onTestFinished(() => history.close());
    const { db } = await openBackend(location);
    onTestFinished(() => db.destroy());
    async function inBlocks() {
      const blocks = await db.selectFrom('run_blocks').selectAll().execute();
      return blocks.flatMap((block) => openBlock(new HistoryCipher(ENCRYPTION_KEY), block));
    }
    return { store, history, db, inBlocks };
  }

  test('a run reads the same while queued and once stored, and is replaced when its background work ends', async () => {
    const { store, history } = await open();
    const run = newRun({ ok: false, tree: say('a\0') });
    const id = run.result.run_id;
    history.add(() => run);
    const queued = await history.get(id);
    expect(queued).toMatchObject({
      summary: { ok: false, error: 'no\0answer' },
      input: run.input,
      tree: run.tree,
    });
    history.add(() => ({ ...run, trace: '[1]' }), true);
    await history.close();
    expect([history.stats.queued, await history.get(id)]).toEqual([0, { ...queued, trace: '[1]' }]);
    const bytes = await store.runs.bytes();
    history.add(() => ({ ...run, trace: '[12]' }), true);
    await history.close();
    expect([(await history.get(id)).trace, await store.runs.bytes()]).toEqual(['[12]', bytes + 1]);
  });

  test('a run that is replaced, erased or pruned leaves its block, and the others read as before', async () => {
    const { store, history, inBlocks } = await open();
    for (const id of ['c', 'gone'])
      await store.conversations.create({ id, revision: 1, active_at: 0, ended_at: null, state: '' });
    const runs = Array.from({ length: 300 }, (_, n) =>
      newRun({
        trace: `${n}\n\u2028\ud800${'é'.repeat(n % 50 ? n : 40_000)}`,
        conversationId: [undefined, 'c', 'gone'][n % 7],
        number: n % 5 ? undefined : '+14155550171',
      }),
    );
    async function expectOnly(kept) {
      await history.flush();
      const stored = kept.map(({ result, trace }) => [result.run_id, trace]);
      expect((await inBlocks()).map(({ id, json }) => [id, JSON.parse(json).trace]).sort()).toEqual(stored);
      for (const [id, trace] of stored.filter((_, n) => n % 9 === 0)) expect((await history.get(id)).trace).toBe(trace);
      return kept;
    }
    for (const run of runs) history.add(() => run);
    await store.transaction((tx) => tx.conversations.erase(['gone']));
    let kept = await expectOnly(runs.filter((run) => run.conversationId !== 'gone'));
    for (const run of kept.slice(10, 60)) history.add(() => Object.assign(run, { trace: 'later' }), true);
    await expectOnly(kept);
    await store.runs.eraseOfConversations(['c']);
    kept = await expectOnly(kept.filter((run) => !run.conversationId));
    while (await store.runs.eraseSomeOfNumbers([new NumberKeys(ENCRYPTION_KEY).keyOf('+14155550171')]));
    kept = await expectOnly(kept.filter((run) => !run.number));
    await prune(store, { ...keepAll, maxBytes: (await store.runs.bytes()) - 1 });
    await expectOnly(kept.slice(1));
    await prune(store, { ...keepAll, maxBytes: 0 });
    await expectOnly([]);
  });

  test('a damaged block does not keep a run from being erased', async () => {
    const { store, history, db, inBlocks } = await open();
    for (const number of ['+14155550171', undefined]) history.add(() => newRun({ number }));
    await history.flush();
    await db
      .updateTable('run_blocks')
      .set({ records: Buffer.alloc(40) })
      .execute();
    expect(await store.runs.eraseSomeOfNumbers([new NumberKeys(ENCRYPTION_KEY).keyOf('+14155550171')])).toBe(1);
    expect(await inBlocks()).toEqual([]);
  });

  test('every filter lists its runs newest first, page after page', async () => {
    const { store, history } = await open();
    await store.conversations.create({ id: 'c', revision: 1, active_at: 0, ended_at: null, state: '' });
    const runs = Array.from({ length: 333 }, (_, n) =>
      newRun({
        toolId: `t${n % 3}`,
        mode: n % 2 ? 'live' : 'test',
        ok: n % 5 > 0,
        conversationId: n % 7 ? undefined : 'c',
        agentId: `a${n % 4}`,
        number: n % 11 ? '+14155550171' : '+14155550172',
      }),
    );
    for (const run of runs) history.add(() => run);
    for (const filter of [
      {},
      { tool_id: 't1' },
      { mode: 'live' },
      { ok: false },
      { tool_id: 't0', mode: 'test', ok: true },
      { conversation_id: 'c' },
      { agent_id: 'a1' },
      { agent_id: 'a1', tool_id: 't2', ok: true },
      { human_phone_number: '+14155550172' },
      { human_phone_number: '+14155550171', agent_id: 'a2', tool_id: 't0' },
      { human_phone_number: '+14155550171', conversation_id: 'c' },
      { human_phone_number: '+14155550173', conversation_id: 'c' },
      { human_phone_number: '+14155550173' },
    ]) {
      const wanted = runs
        .map(({ toolId, mode, result, conversationId, agentId, number }) => ({
          ...result,
          tool_id: toolId,
          mode,
          conversation_id: conversationId,
          agent_id: agentId,
          human_phone_number: number,
        }))
        .filter((run) => Object.entries(filter).every(([field, value]) => run[field] === value))
        .reverse();
      for (const offset of [0, 30]) {
        const page = await history.list(null, { ...filter, limit: 20, offset });
        expect([ids(page), page.has_more]).toEqual([
          ids({ items: wanted.slice(offset, offset + 20) }),
          wanted.length > offset + 20,
        ]);
      }
    }
  });

  test('old runs are pruned, then the oldest over the cap, each snapshot with its last run', async () => {
    const { store, history } = await open();
    const old = (n) => `${idPrefixAt(Date.now() - 8 * DAY)}-${n}`;
    for (let n = 0; n < 1200; n++) history.add(() => newRun({ id: old(n), tree: say(n % 2 ? 'gone' : 'shared') }));
    const recent = [1, 2, 3].map(() => newRun({ tree: say('shared') }));
    for (const run of recent) history.add(() => run);
    const kept = async () => ids(await history.list(null, { limit: 50, offset: 0 })).reverse();
    await kept();
    await prune(store, keepAll);
    expect(await kept()).toEqual(recent.map(({ result }) => result.run_id));
    expect(await store.runs.snapshot(snapshotOf(new HistoryCipher(ENCRYPTION_KEY), say('gone')).hash)).toBeUndefined();
    await prune(store, { ...keepAll, maxBytes: await store.runs.bytes() });
    expect(await kept()).toHaveLength(3);
    await prune(store, { ...keepAll, maxBytes: (await store.runs.bytes()) - 1 });
    expect((await history.get((await kept())[0])).summary.run_id).toBe(recent[1].result.run_id);
    await prune(store, { ...keepAll, maxBytes: 0 });
    expect([await kept(), await store.runs.bytes()]).toEqual([[], 0]);
  });

  test("a deleted tool's version lasts as long as a run of it", async () => {
    const { store, history } = await open();
    const { id, draft } = await store.tools.create({ name: 'a', ...say('live') }, []);
    await store.tools.versions.publish(id, { source: draft, frozen: { tool: draft }, changelog: null, uses: [] });
    const run = newRun({ toolId: id, mode: 'live', tree: 1 });
    history.add(() => run);
    await history.close();
    await store.tools.delete(id);
    await store.runs.pruneVersions(Date.now() + 1);
    expect((await history.get(run.result.run_id)).tree).toMatchObject(say('live'));
    await prune(store, { ...keepAll, maxAgeMs: -2 * DAY });
    expect(await store.tools.versions.get(id, 1)).toBeUndefined();
  });
});
