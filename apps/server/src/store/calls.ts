import type { Db } from './backend.ts';
import type { Tables } from './tables.ts';

type CallRow = Tables['calls'];
export type CallKey = Pick<CallRow, 'conversation_id' | 'call_key'>;

/** The calls that a host gave a `call_id`, so that none runs twice. A `result` arrives here already encrypted. */
export class CallStore {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** True for exactly one caller, who is to run it. */
  async claim(key: CallKey): Promise<boolean> {
    const claimed = await this.#db
      .insertInto('calls')
      .values({ ...key, alive_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('call_key')
      .executeTakeFirst();
    return claimed !== undefined;
  }

  get(key: CallKey): Promise<Pick<CallRow, 'alive_at' | 'result'> | undefined> {
    const query = this.#db.selectFrom('calls').select(['alive_at', 'result']);
    return query.where((eb) => eb.and(key)).executeTakeFirst();
  }

  /** Records its result or, without one, that it is still running. */
  async report(key: CallKey, result?: string): Promise<void> {
    const update = this.#db.updateTable('calls').set({ alive_at: Date.now(), result });
    await update.where((eb) => eb.and(key)).execute();
  }

  /** For a call that was refused before anything ran, which may be tried again. */
  async release(key: CallKey): Promise<void> {
    await this.#db
      .deleteFrom('calls')
      .where((eb) => eb.and(key))
      .execute();
  }
}
