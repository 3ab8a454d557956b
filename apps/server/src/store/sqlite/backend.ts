import { Kysely, type KyselyPlugin, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from 'kysely';
import type { Backend, Db, Statements } from '../backend.ts';
import { ScrubQueries } from '../scrubs.ts';
import { succeeds, succeedsBetweenSearches } from './commands.ts';
import { WorkerDriver } from './driver.ts';
import { scrub } from './erase.ts';
import { WAL_BYTES, walSize } from './wal.ts';
import type { Query } from './worker.ts';

/** Kysely would otherwise send one query at a time, and no two writes could share a commit. */
class SharedAdapter extends SqliteAdapter {
  override get supportsMultipleConnections(): boolean {
    return true;
  }
}

function connect(driver: WorkerDriver): Db {
  return new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SharedAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}

/** SQLite starts the WAL again only when no search is reading it, which never happens while searches queue. */
function limitingWal(file: string, db: Db, reader: Db): KyselyPlugin {
  let isLimiting = false;
  async function limit(): Promise<void> {
    isLimiting = true;
    try {
      if (walSize(file) > WAL_BYTES) await succeedsBetweenSearches(db, reader, sql`empty wal unless scrubbing`);
    } catch {
      // The next search tries again.
    }
    isLimiting = false;
  }
  return {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      if (!isLimiting) void limit();
      return result;
    },
  };
}

function sendable(statements: Statements): Query[] {
  return statements.map(({ sql, parameters }) => ({ sql, parameters }));
}

export function sqliteBackend(file: string): Backend {
  const db = connect(new WorkerDriver({ file, readonly: false }));
  const reader = connect(new WorkerDriver({ file, readonly: true }));
  return {
    db,
    reader: reader.withPlugin(limitingWal(file, db, reader)),
    keyType: sql`text`,
    writeIf: (guards, writes) => succeeds(db, sql`write if ${sendable(guards)} ${sendable(writes)}`),
    // SQLite runs one writing transaction at a time as it is.
    lock: async () => {},
    liftTimeLimit: async () => {},
    async scrub(stopped): Promise<void> {
      const scrubs = new ScrubQueries(db);
      const marks = await scrubs.marks();
      if (marks.length > 0 && (await scrub(db, reader, stopped))) for (const mark of marks) await scrubs.unmark(mark);
    },
    peers: null,
  };
}
