import { hash } from 'node:crypto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { encrypt } from '../crypto/cipher.ts';
import { StoreUnavailableError } from '../store/index.ts';
import { openBackend } from '../store/store.ts';
import { openStore, useDatabases } from '../testing/databases.ts';
import { ABANDONED_MS, Calls, INVOKE_KEPT_MS, OUTAGE_GRACE_MS } from './calls.ts';

const key = Buffer.alloc(32);
const call = (name, request = 'book', conversationId = 'c') => ({ conversationId, name, request });
const result = (run_id) => ({ run_id, effects: [] });
const gives = (run_id) => ({ run: async () => result(run_id), hasRun: () => true });
const never = { run: () => expect.unreachable('it ran again'), hasRun: () => true };

function skipAhead(ms) {
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);
}

/** Starts a call that ends when the test says so. */
async function start(server, started) {
  const [begun, over] = [Promise.withResolvers(), Promise.withResolvers()];
  const run = () => {
    begun.resolve();
    return over.promise;
  };
  const answer = server.once(started, { run, hasRun: () => false });
  await begun.promise;
  return { answer, ...over };
}

/** Resolves once a call is waiting for another. */
async function polled(store) {
  const get = vi.spyOn(store, 'get').mockClear();
  await expect.poll(() => get.mock.settledResults.length, { timeout: 20_000 }).toBeGreaterThan(1);
}

afterEach(() => vi.restoreAllMocks());

describe.each(useDatabases())('%s', (_, _empty, migratedDatabase) => {
  async function twoServers() {
    const location = await migratedDatabase();
    const { calls: store, conversations } = await openStore(location);
    await conversations.create({ id: 'c', revision: 1, active_at: 0, ended_at: null, state: '' });
    return { location, store, here: new Calls(store, key), there: new Calls(store, key) };
  }

  test('an id that comes with another request is a new call, and only the latest is repeated', async () => {
    const { here, there } = await twoServers();
    const check = await start(here, call('a', 'check'));
    expect(await there.once(call('a', { x: 1, y: 2 }), gives('book'))).toEqual(result('book'));
    check.resolve(result('check'));
    expect(await check.answer).toEqual(result('check'));
    expect(await here.once(call('a', { y: 2, x: 1 }), never)).toEqual(result('book'));
    expect(await there.once(call('a', 'check'), gives('again'))).toEqual(result('again'));
  });

  test('equal calls merge while one runs, and one of them gets its unsent effects', async () => {
    const { here, there } = await twoServers();
    const effects = [{ text: 'sent' }, { text: 'unsent' }];
    const first = await start(here, { ...call('a'), delivery: { unsent: () => effects.slice(1) } });
    const onMerged = vi.fn();
    const others = Promise.all([
      here.once({ ...call('b'), onMerged }, never),
      there.once({ ...call('c'), onMerged }, never),
    ]);
    await expect.poll(() => onMerged.mock.calls.length, { timeout: 20_000 }).toBe(2);
    first.resolve({ run_id: 'first', effects });
    const [b, c] = await others;
    expect([b, c]).toMatchObject(Array(2).fill({ run_id: 'first', repeated: true }));
    expect([...b.effects, ...c.effects]).toEqual([{ text: 'unsent' }]);
    expect(await there.once(call('b'), never)).toEqual(b);
    expect(await there.once(call('a'), { ...never, isUnrecorded: true })).toEqual({ run_id: 'first', effects });
    expect(await there.once(call('d'), gives('second'))).toEqual(result('second'));
  });

  test('a call merges with the one that kept it from being claimed, though that has ended since', async () => {
    const { here, there, store } = await twoServers();
    const first = await start(here, call('a'));
    vi.spyOn(store, 'latest').mockImplementationOnce(async () => {
      first.resolve(result('first'));
      await first.answer;
    });
    expect(await there.once(call('b'), never)).toMatchObject({ run_id: 'first', repeated: true });
  });

  test('repeats of a call that runs on this server do not poll the database', async () => {
    const { here, there, store } = await twoServers();
    const first = await start(here, call('a'));
    const get = vi.spyOn(store, 'get');
    const repeats = Array.from({ length: 20 }, () => here.once(call('a'), never));
    repeats.push(there.once(call('a'), never));
    await expect.poll(() => get.mock.calls.length, { timeout: 20_000 }).toBeGreaterThan(2);
    first.resolve(result('first'));
    expect(await Promise.all(repeats)).toEqual(Array(21).fill(result('first')));
    // Each reads the result once, and only the repeat on the other server asks before that.
    const early = get.mock.settledResults.filter(({ value }) => value.result === null);
    expect(early.length).toBeLessThan(20);
  });

  test('a call that was refused before it ran leaves its id free, and the one that waited for it runs', async () => {
    const { here, there, store } = await twoServers();
    const first = await start(here, call('a'));
    const second = there.once(call('b'), gives('second'));
    await polled(store);
    first.reject(new Error('overloaded'));
    await expect(first.answer).rejects.toThrow('overloaded');
    expect(await second).toEqual(result('second'));
    expect(await there.once(call('a'), gives('third'))).toEqual(result('third'));
  });

  test('a call is waited for while its server reports on it, and is then given up on, never run again', async () => {
    const { here, there, store } = await twoServers();
    await start(here, call('a'));
    skipAhead(ABANDONED_MS + 1);
    const refused = vi.fn((error) => error);
    const repeat = there.once(call('a'), never).catch(refused);
    await polled(store);
    await here.claims.report();
    skipAhead(OUTAGE_GRACE_MS + 1);
    await polled(store);
    expect(refused).not.toHaveBeenCalled();
    skipAhead(ABANDONED_MS);
    expect(await repeat).toMatchObject({ status: 409, message: expect.stringContaining('not run again') });
    expect(await there.once(call('b'), gives('second'))).toEqual(result('second'));
  });

  test('patience lasts while the other server reports, and ends with its silence, also if nothing can be read', async () => {
    const { here, there, store } = await twoServers();
    await start(here, call('a'));
    const refused = vi.fn((error) => error);
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    const repeat = there.once({ ...call('a'), patienceMs: 1000 }, never).catch(refused);
    for (let reports = 0; reports < 3; reports++) {
      await polled(store);
      now += 900;
      skipAhead(900);
      await here.claims.report();
    }
    await polled(store);
    expect(refused).not.toHaveBeenCalled();
    vi.spyOn(store, 'get').mockRejectedValue(new StoreUnavailableError('away'));
    now += 1000;
    expect(await repeat).toMatchObject({ detail: { code: 'call_not_ended' } });
  });

  test('a result is stored when the database is back, even if that has lost the claim', async () => {
    const { here, there, store } = await twoServers();
    vi.spyOn(store, 'finish').mockImplementationOnce(async ({ id }) => {
      await store.release([id]);
      throw new StoreUnavailableError('away');
    });
    expect(await here.once(call('a'), gives('first'))).toEqual(result('first'));
    await here.claims.report();
    expect(await there.once(call('a'), never)).toEqual(result('first'));
  });

  test('a claim whose confirmation was lost is given back', async () => {
    const { here, there, store } = await twoServers();
    const claim = store.claim.bind(store);
    vi.spyOn(store, 'claim').mockImplementationOnce((row) =>
      claim(row).then(() => Promise.reject(new StoreUnavailableError('away'))),
    );
    const answer = here.once(call('a'), gives('first'));
    await polled(store);
    await here.claims.report();
    expect([await answer, await there.once(call('a'), never)]).toEqual([result('first'), result('first')]);
  });

  test('a call that version 1 stored matches on its id alone', async () => {
    const { here, location } = await twoServers();
    const { db } = await openBackend(location);
    const call_key = hash('sha256', '"a"', 'base64url');
    const row = {
      conversation_id: 'c',
      call_key,
      alive_at: 1,
      result: encrypt(key, call_key, JSON.stringify(result('old'))),
    };
    await db.insertInto('calls').values(row).execute();
    await db.destroy();
    expect(await here.once(call('a', 'anything'), never)).toEqual(result('old'));
  });

  test('an invoke is kept for 24 hours, and merges with no other key', async () => {
    const { here, there, store } = await twoServers();
    const first = await start(here, call('a', 'book', null));
    expect(await there.once(call('b', 'book', null), gives('other key'))).toEqual(result('other key'));
    first.resolve(result('first'));
    await first.answer;
    skipAhead(INVOKE_KEPT_MS - 60_000);
    await here.pruneInvokes(new AbortController().signal);
    expect(await there.once(call('a', 'book', null), never)).toEqual(result('first'));
    skipAhead(120_000);
    expect(await there.once(call('a', 'book', null), gives('next day'))).toEqual(result('next day'));
    const finish = vi.spyOn(store, 'finish');
    await there.once(call('c', 'book', null), gives('pruned'));
    skipAhead(INVOKE_KEPT_MS + 1);
    await here.pruneInvokes(new AbortController().signal);
    expect(await store.get(finish.mock.calls[0][0])).toBeUndefined();
  });
});
