import { sql } from 'kysely';
import { Bus, type Db, openStore, Session, type Tables } from '../store/index.ts';
import { migrate } from '../store/migrations/migrate.ts';
import { openBackend } from '../store/store.ts';

type Table = Exclude<keyof Tables, 'migrations'>;
export type RowCounts = Record<Table, number>;

/** How many rows of each table are held in memory at once. A table comes after those that it refers to. */
const ROWS_AT_ONCE: RowCounts = {
  meta: 500,
  settings: 500,
  secrets: 500,
  connections: 100,
  keys: 500,
  ended_sessions: 500,
  audit: 500,
  tools: 10,
  agents: 10,
  tasks: 10,
  versions: 10,
  uses: 1000,
  run_blocks: 32,
  history: 500,
  run_flaws: 1000,
  run_counts: 32,
  counted_batches: 1000,
  alerts: 500,
  alert_settings: 1,
  snapshots: 10,
  history_size: 1,
  conversation_states: 32,
  handoffs: 1000,
  calls: 32,
  erased_numbers: 1000,
  erased_calls: 1000,
};
const TABLES = Object.keys(ROWS_AT_ONCE) as Table[];

async function copyTable(source: Db, target: Db, table: Table): Promise<number> {
  const rowid = sql<number>`rowid`;
  for (let after = 0, count = 0; ; ) {
    const rows = await source
      .selectFrom(table)
      .selectAll()
      .select(rowid.as('place'))
      .where(rowid, '>', after)
      .orderBy(rowid)
      .limit(ROWS_AT_ONCE[table])
      .execute();
    const last = rows.at(-1);
    if (!last) return count;
    await target
      .insertInto(table)
      .values(rows.map(({ place: _, ...row }) => row))
      .execute();
    after = last.place;
    count += rows.length;
  }
}

/** Copies a snapshot of a SQLite workspace into an empty PostgreSQL, all or nothing. Nothing is decrypted. */
export async function copyToPostgres(
  sqliteFile: string,
  postgresUrl: string,
  encryptionKey: Buffer,
): Promise<RowCounts> {
  // An older workspace is migrated first, so that no plain text reaches PostgreSQL.
  await (await openStore({ sqliteFile }, encryptionKey, () => ({}))).close();
  const [from, to] = [await openBackend({ sqliteFile }), await openBackend({ postgresUrl })];
  try {
    return await new Session(to, new Bus(to)).exclusively(async (target) => {
      await migrate(target, encryptionKey);
      for (const table of TABLES) {
        if (await target.db.selectFrom(table).select(sql.lit(1).as('row')).limit(1).executeTakeFirst()) {
          throw new Error('That PostgreSQL database already holds a workspace. Copy into an empty one.');
        }
      }
      const snapshot = from.db.transaction().setAccessMode('read only');
      return snapshot.execute(async (source) => {
        const counts = { ...ROWS_AT_ONCE };
        for (const table of TABLES) counts[table] = await copyTable(source, target.db, table);
        return counts;
      });
    });
  } finally {
    await Promise.all([from.db.destroy(), to.db.destroy()]);
  }
}
