// The WAL's layout is in "The Write-Ahead Log" of https://www.sqlite.org/fileformat.html. SQLite holds no lock on that
// file, so it is safe to open and close.
import { closeSync, fstatSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';

/** Every query waits for a checkpoint, so each copies half the usual number of pages. */
export const CHECKPOINT_PAGES = 500;
/** SQLite's own checkpoints delay the answer of a commit, so they are left for a WAL of this size. A scrub sets 0. */
export const AUTOCHECKPOINT_PAGES = 4000;
/** SQLite cuts the file back to this size whenever it starts the WAL again. */
export const WAL_BYTES: number = 16 * 1024 * 1024;
const HEADER_BYTES = { file: 32, frame: 24 };

function walOf(file: string): string {
  return `${realpathSync(file)}-wal`;
}

export function walSize(file: string): number {
  return statSync(walOf(file)).size;
}

/** The numbers of the pages that have been written since the WAL was emptied, if it has had no checkpoint. */
export function writtenPages(file: string, pageSize: number): Set<number> {
  const [wal, number, pages] = [openSync(walOf(file), 'r'), Buffer.alloc(4), new Set<number>()];
  try {
    const { size } = fstatSync(wal);
    for (let at = HEADER_BYTES.file; at < size; at += HEADER_BYTES.frame + pageSize) {
      if (readSync(wal, number, 0, 4, at) === 4 && number.readUInt32BE() > 0) pages.add(number.readUInt32BE());
    }
    return pages;
  } finally {
    closeSync(wal);
  }
}

/** Call it once a commit has been answered, so that the server has those answers to work on meanwhile. */
export function checkpointIfDue(database: Database): void {
  try {
    const [{ log, checkpointed }] = database.pragma('wal_checkpoint(noop)') as [{ log: number; checkpointed: number }];
    if (log - checkpointed >= CHECKPOINT_PAGES && database.pragma('wal_autocheckpoint', { simple: true }) !== 0)
      database.pragma('wal_checkpoint(passive)');
  } catch {
    // The pages are safe in the WAL, and the next write tries again.
  }
}

/** Returns false if a reader, such as a backup, still needs the WAL. It does not wait, since live calls would too. */
export function emptyWal(database: Database): boolean {
  const usual = database.pragma('busy_timeout', { simple: true });
  database.pragma('busy_timeout = 0');
  try {
    return database.pragma('wal_checkpoint(truncate)', { simple: true }) === 0;
  } finally {
    database.pragma(`busy_timeout = ${usual}`);
  }
}
