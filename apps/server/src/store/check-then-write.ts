import { isDeepStrictEqual } from 'node:util';
import type { StoreOf } from './store.ts';

/**
 * Keeps slow checks, such as compiling, out of the workspace's transaction, which can delay live calls. `read` quickly
 * returns the facts that `check` depends on. `check` returns a write, which runs in a transaction if those facts still
 * hold. Otherwise all three steps are repeated.
 */
export async function checkThenWrite<Queries, Facts, Result extends object>(
  store: StoreOf<Queries>,
  read: (queries: Queries) => Promise<Facts>,
  check: (facts: Facts) => Promise<(tx: Queries) => Promise<Result>>,
): Promise<Result> {
  for (;;) {
    const facts = await read(store);
    const write = await check(facts);
    const result = await store.transaction(async (tx) => isDeepStrictEqual(await read(tx), facts) && write(tx));
    if (result) return result;
  }
}
