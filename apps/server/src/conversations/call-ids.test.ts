import { afterEach, expect, test, vi } from 'vitest';
import { StoreUnavailableError } from '../store/index.ts';
import { openStore } from '../testing/databases.ts';
import { ABANDONED_MS, CallIds } from './call-ids.ts';

const key = Buffer.alloc(32);
const [ran, didNotRun] = [() => true, () => false];
const never = () => expect.unreachable('it ran again');

async function twoServers() {
  const { calls, conversations } = await openStore();
  await conversations.create({ id: 'c', revision: 1, active_at: 0, ended_at: null, state: '' });
  return { calls, here: new CallIds(calls, key), there: new CallIds(calls, key) };
}

function skipAhead(ms) {
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);
}

afterEach(() => vi.restoreAllMocks());

test('a slow call is waited for as long as its server vouches for it, and is then given up on, never run again', async () => {
  const { here, there } = await twoServers();
  const started = Promise.withResolvers();
  void here.once('c', 'a', () => new Promise(() => started.resolve()), ran);
  await started.promise;
  skipAhead(ABANDONED_MS + 1);
  await here.keepAlive();
  const repeat = there.once('c', 'a', never, ran).catch((error) => error);
  expect(await Promise.race([repeat, there.firstResult('c', 'other')])).toBeUndefined();
  skipAhead(ABANDONED_MS + 1);
  expect(await repeat).toMatchObject({ status: 409, message: expect.stringContaining('not run again') });
});

test('a call that was refused before it ran leaves its id free', async () => {
  const { here, there } = await twoServers();
  await expect(here.once('c', 'a', () => Promise.reject(new Error('overloaded')), didNotRun)).rejects.toThrow(
    'overloaded',
  );
  expect(await there.once('c', 'a', async () => ({ run_id: 'second' }), ran)).toEqual({ run_id: 'second' });
});

test('a result that could not be stored is still answered, and stored later', async () => {
  const { calls, here, there } = await twoServers();
  vi.spyOn(calls, 'report').mockRejectedValueOnce(new StoreUnavailableError('away'));
  expect(await here.once('c', 'a', async () => ({ run_id: 'first' }), ran)).toEqual({ run_id: 'first' });
  skipAhead(ABANDONED_MS / 2);
  await here.keepAlive();
  expect(await there.once('c', 'a', never, ran)).toEqual({ run_id: 'first' });
});
