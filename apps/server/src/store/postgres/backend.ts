import { Kysely, PostgresDialect, sql } from 'kysely';
import type { Backend, Tables } from '../backend.ts';
import { runAll } from '../statements.ts';
import { Connector } from './connector.ts';
import { scrub } from './erase.ts';
import { PostgresPeers } from './peers.ts';
import { NO_TIME_LIMIT, openPool } from './pool.ts';

/** "optree" in ASCII. */
const WORKSPACE_LOCK = 0x6f7074726565;

export function postgresBackend(url: string): Backend {
  const connector = new Connector(url);
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: openPool(connector) }) });
  return {
    db,
    reader: db,
    keyType: sql`text collate "C"`,
    writeIf: (guards, writes) =>
      db.transaction().execute(async (transaction) => {
        for (const guard of guards) if (!(await transaction.executeQuery(guard)).numAffectedRows) return false;
        await runAll(transaction, writes);
        return true;
      }),
    lock: async (transaction) => {
      await sql`select pg_advisory_xact_lock(${sql.lit(WORKSPACE_LOCK)})`.execute(transaction);
    },
    liftTimeLimit: async (transaction) => {
      await sql.raw(NO_TIME_LIMIT).execute(transaction);
    },
    scrub: (stopped) => scrub(db, stopped),
    peers: new PostgresPeers(connector),
  };
}
