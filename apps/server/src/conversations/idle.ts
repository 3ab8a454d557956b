import type { Store } from '../store/index.ts';
import type { Conversations } from './conversations.ts';
import type { Records } from './records.ts';

const AT_ONCE = 8;
const MAX_LAG_MS = 60_000;

async function inBatches(ids: string[], stopped: AbortSignal, work: (id: string) => Promise<unknown>): Promise<void> {
  for (let at = 0; at < ids.length && !stopped.aborted; at += AT_ONCE) {
    const batch = ids.slice(at, at + AT_ONCE).map(work);
    await Promise.allSettled(batch);
    await Promise.all(batch);
  }
}

/**
 * Ends the conversations that nobody uses. Every server does this, and the one whose write wins runs `on_exit`.
 * A call that changes nothing writes nothing, so the stored time of last use may lag, and the end waits that much longer.
 */
export class IdleWatch {
  readonly #store: Store;
  readonly #records: Records;
  readonly #conversations: Conversations;

  constructor(store: Store, records: Records, conversations: Conversations) {
    this.#store = store;
    this.#records = records;
    this.#conversations = conversations;
  }

  /** Stores the time of use of those that were used here, where it lags too far. */
  async markUsed(idleMs: number, stopped: AbortSignal): Promise<void> {
    const stale = Date.now() - lagOf(idleMs);
    const ids = [...this.#conversations.takeUsed()].flatMap(([id, activeAt]) => (activeAt < stale ? id : []));
    await inBatches(ids, stopped, (id) =>
      this.#records.update(id, ({ ended_at }) => (ended_at === null ? {} : undefined)),
    );
  }

  async endIdle(idleMs: number, stopped: AbortSignal): Promise<void> {
    const since = Date.now() - idleMs - lagOf(idleMs);
    await inBatches(await this.#store.conversations.idle(since), stopped, (id) =>
      this.#conversations.end(id, null, since),
    );
  }
}

function lagOf(idleMs: number): number {
  return Math.min(idleMs / 10, MAX_LAG_MS);
}
