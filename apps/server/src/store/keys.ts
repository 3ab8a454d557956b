import { CHANGES } from './bus.ts';
import { newId } from './ids.ts';
import { type Page, type Paging, readPage } from './page.ts';
import type { Session } from './session.ts';
import type { Tables } from './tables.ts';

export type KeyRecord = Tables['keys'];

function toRecord(row: Tables['keys']): KeyRecord {
  return { ...row, name: JSON.parse(row.name) };
}

/** API keys, known only by their hashes, and the sessions that were opened with them and have ended. */
export class KeyStore {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  create({ name, role, hash }: Pick<KeyRecord, 'name' | 'role' | 'hash'>): Promise<KeyRecord> {
    const row = { id: newId(), name: JSON.stringify(name), role, hash, created_at: new Date().toISOString() };
    return this.#session.atomically(async (session) => {
      await session.db.insertInto('keys').values(row).execute();
      await session.announce(CHANGES.keys, { id: row.id });
      return toRecord(row);
    });
  }

  /** Every key, so that checking one, right or wrong, needs no query. */
  async all(): Promise<KeyRecord[]> {
    return (await this.#session.db.selectFrom('keys').selectAll().execute()).map(toRecord);
  }

  /** Newest first. */
  list(paging: Paging): Promise<Page<KeyRecord>> {
    return readPage(this.#session.db.selectFrom('keys').selectAll().orderBy('id', 'desc'), paging, toRecord);
  }

  /** Gives whether there was one. */
  delete(id: string): Promise<boolean> {
    return this.#session.atomically(async (session) => {
      const deleted = await session.db.deleteFrom('keys').where('id', '=', id).returning('id').executeTakeFirst();
      if (deleted) await session.announce(CHANGES.keys, deleted);
      return deleted !== undefined;
    });
  }

  /** Remembers the end until `expires_at`, when the session's last cookie has expired anyway. */
  async endSession(id: string, expires_at: number): Promise<void> {
    const { db } = this.#session;
    await db
      .insertInto('ended_sessions')
      .values({ id, expires_at })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await db.deleteFrom('ended_sessions').where('expires_at', '<', Date.now()).execute();
  }

  async hasSessionEnded(id: string): Promise<boolean> {
    const query = this.#session.db.selectFrom('ended_sessions').select('id').where('id', '=', id);
    return (await query.executeTakeFirst()) !== undefined;
  }
}
