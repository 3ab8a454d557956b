// On SQLite, a live call waits while a transaction is open, and building a large write's SQL takes longer than running
// it. Such a write is therefore built first, and its transaction only sends it.
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db, Statements } from './backend.ts';

/** The row of `meta` that names the open stage. Rows that were written under it are not seen until it closes. */
export const OPEN_STAGE = 'open_stage';
export const openStage = sql<string>`(select value from meta where name = ${OPEN_STAGE})`;

/** Cuts a list into parts that each fit in one statement, and lets other work run between them. */
export async function* inBatches<Item>(items: readonly Item[], size = 50): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await setImmediate();
    yield items.slice(start, start + size);
  }
}

export async function runAll(db: Db, statements: Statements): Promise<void> {
  for (const statement of statements) await db.executeQuery(statement);
}
