import { sql } from 'kysely';
import type { Db } from '../backend.ts';
import { StoreUnavailableError } from '../errors.ts';
import { succeeds, succeedsBetweenSearches } from './commands.ts';
import { MOST_PAGES } from './unused-space.ts';
import { AUTOCHECKPOINT_PAGES } from './wal.ts';

/** What a file may hold of deleted rows, as its `user_version`. Optree 0.1.0 stored runs as plain text. */
const LEFTOVERS = { plain: 0, pieces: 1, none: 2 };
/** A few milliseconds' work, after which live calls get their turn. It is a multiple of every page size. */
const BYTES_PER_TURN = 512 * 1024;

async function readPragma(db: Db, name: string): Promise<number> {
  return (await sql<Record<string, number>>`pragma ${sql.raw(name)}`.execute(db)).rows[0]?.[name] as number;
}

async function mark(db: Db, leftovers: number): Promise<void> {
  await sql`pragma user_version = ${sql.lit(leftovers)}`.execute(db);
}

async function clearPages(db: Db, reader: Db, stopped?: AbortSignal): Promise<boolean> {
  if (!(await succeedsBetweenSearches(db, reader, sql`empty wal`))) return false;
  const pages = await readPragma(db, 'page_count');
  // In such a file, another kind of page could be taken for a table's, so it is left to the next start's rebuild.
  if (pages >= MOST_PAGES || (await readPragma(db, 'auto_vacuum'))) {
    await mark(db, LEFTOVERS.pieces);
    return true;
  }
  const bytes = pages * (await readPragma(db, 'page_size'));
  for (let start = 0; start < bytes; start += BYTES_PER_TURN) {
    const turn = sql`clear unused space ${start} ${BYTES_PER_TURN}`;
    if (stopped?.aborted || !(await succeedsBetweenSearches(db, reader, turn))) return false;
  }
  return succeedsBetweenSearches(db, reader, sql`clear written pages`);
}

/**
 * `secure_delete` misses the copy that SQLite leaves in a page when it moves a row to another. This clears those, and
 * the WAL. Returns false to be tried again.
 */
export async function scrub(db: Db, reader: Db, stopped?: AbortSignal): Promise<boolean> {
  // The WAL tells which pages are written meanwhile, so only the scrub may empty it.
  await sql`pragma wal_autocheckpoint = 0`.execute(db);
  try {
    return await clearPages(db, reader, stopped);
  } finally {
    await sql`pragma wal_autocheckpoint = ${sql.lit(AUTOCHECKPOINT_PAGES)}`.execute(db);
  }
}

/** Rebuilds a file that may hold deleted data. If that is interrupted, the next start does it again. */
export async function eraseLeftovers(db: Db): Promise<void> {
  const leftovers = await readPragma(db, 'user_version');
  if (leftovers === LEFTOVERS.none) return;
  try {
    await sql`vacuum`.execute(db);
    if (await succeeds(db, sql`empty wal`)) await mark(db, LEFTOVERS.none);
  } catch (error) {
    // Pieces can wait for a start with more room on the disk.
    if (leftovers === LEFTOVERS.plain || !(error instanceof StoreUnavailableError)) throw error;
  }
}
