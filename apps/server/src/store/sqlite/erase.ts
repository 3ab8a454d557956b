import { sql } from 'kysely';
import type { Db } from '../backend.ts';

/** The file's `user_version` once it is known to hold no plain text. */
const ERASED = 1;

/**
 * Optree 0.1.0 stored runs as plain text, and SQLite keeps deleted text in free pages and in the WAL. This rebuilds
 * both files, once. If it is interrupted, or a reader keeps the WAL from being emptied, the next start does it again.
 */
export async function erasePlainText(db: Db): Promise<void> {
  const [file] = (await sql<{ user_version: number }>`pragma user_version`.execute(db)).rows;
  if (file?.user_version === ERASED) return;
  await sql`vacuum`.execute(db);
  const [checkpoint] = (await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db)).rows;
  if (!checkpoint?.busy) await sql`pragma user_version = ${sql.lit(ERASED)}`.execute(db);
}
