import type { Backend } from './backend.ts';
import { Bus } from './bus.ts';
import { MetaQueries } from './meta.ts';
import { migrate } from './migrations/migrate.ts';
import { Session } from './session.ts';
import { sqliteBackend } from './sqlite/backend.ts';
import { eraseLeftovers } from './sqlite/erase.ts';

export type StoreLocation = { sqliteFile: string } | { postgresUrl: string };

/** A database with some queries. A write is on disk when it resolves; any query may throw a `StoreUnavailableError`. */
export type StoreOf<Queries> = Queries & {
  bus: Bus;
  /**
   * All or nothing, and one at a time across all servers, so that what `work` checks still holds when it writes.
   * Keep it short, and query only through `tx`: on SQLite any other query waits for the transaction to end.
   */
  transaction<Result>(work: (tx: Queries) => Promise<Result>): Promise<Result>;
  scrub: Backend['scrub'];
  close(): Promise<void>;
};

/** Opens and migrates a database. Throws if it is newer, unavailable, or made with another key. */
export async function openStore<Queries>(
  location: StoreLocation,
  encryptionKey: Buffer,
  queriesOf: (session: Session, encryptionKey: Buffer) => Queries,
  onProgress?: () => void,
): Promise<StoreOf<Queries>> {
  const backend = await openBackend(location);
  const bus = new Bus(backend);
  const session = new Session(backend, bus);
  try {
    // The first migration makes the table for the key check. Later ones encrypt, so the key is checked before them.
    await migrate(session, encryptionKey, { upTo: 1 });
    await new MetaQueries(session).checkEncryptionKey(encryptionKey);
    await migrate(session, encryptionKey, { onProgress });
    if ('sqliteFile' in location) await eraseLeftovers(backend.db);
    const stopListening = await backend.peers?.listen((envelope) => bus.deliver(envelope));
    return {
      ...queriesOf(session, encryptionKey),
      bus,
      transaction: (work) => session.exclusively((locked) => work(queriesOf(locked, encryptionKey))),
      scrub: backend.scrub,
      async close(): Promise<void> {
        await stopListening?.();
        await backend.reader.destroy();
        await backend.db.destroy();
      },
    };
  } catch (error) {
    await backend.db.destroy();
    throw error;
  }
}

export async function openBackend(location: StoreLocation): Promise<Backend> {
  if ('sqliteFile' in location) return sqliteBackend(location.sqliteFile);
  return (await import('./postgres/backend.ts')).postgresBackend(location.postgresUrl);
}
