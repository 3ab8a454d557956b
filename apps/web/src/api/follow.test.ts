import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { expect, onTestFinished, test, vi } from 'vitest';
import { followChanges } from './follow.ts';

async function shown(follows, queryFn = vi.fn(async () => 'read')) {
  const client = new QueryClient({ defaultOptions: { queries: { retry: false } } });
  const take = followChanges(client, () => true);
  take({ tools: '1' });
  onTestFinished(new QueryObserver(client, { queryKey: ['list'], queryFn, meta: { follows } }).subscribe(() => {}));
  const settled = () => expect.poll(() => client.isFetching()).toBe(0);
  return { take, queryFn, settled };
}

test('a query is read again once for a change to what it follows, and never for another', async () => {
  const { take, queryFn, settled } = await shown(['tools', 'agents']);
  const reads = [];
  for (const stamps of [{ tools: '1' }, { tools: '1', tool_drafts: '1' }, { tools: '2' }, { tools: '2' }]) {
    await settled();
    take(stamps);
    reads.push(queryFn.mock.calls.length);
  }
  expect(reads).toEqual([1, 1, 2, 2]);
});

test('a change during a read is not missed', async () => {
  const answer = Promise.withResolvers();
  const { take, queryFn, settled } = await shown(
    ['tools'],
    vi.fn(() => answer.promise),
  );
  take({ tools: '2' });
  expect(queryFn).toHaveBeenCalledTimes(1);
  answer.resolve('too early');
  await settled();
  take({ tools: '2' });
  expect(queryFn).toHaveBeenCalledTimes(2);
});

test('a read that failed is tried again when the server answers', async () => {
  const { take, queryFn, settled } = await shown(
    ['tools'],
    vi.fn(async () => 'read').mockRejectedValueOnce(new TypeError()),
  );
  for (const _ of [1, 2]) {
    await settled();
    take({ tools: '1' });
  }
  expect(queryFn).toHaveBeenCalledTimes(2);
});
