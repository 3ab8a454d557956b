import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { type Settings, StartError } from '../common/settings.ts';

/**
 * Keeps a second server off a SQLite workspace, since neither would see the other's publishes or revoked keys. The
 * operating system releases the lock when the process ends. The returned function releases it sooner.
 */
export function lockWorkspace({ databaseUrl, dataDir }: Settings): () => void {
  if (databaseUrl) return () => {};
  const file = join(dataDir, 'server.lock');
  const lock = new Database(file, { timeout: 0 });
  chmodSync(file, 0o600);
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return () => lock.close();
  } catch (error) {
    lock.close();
    if ((error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw error;
    throw new StartError(`Another server is using ${dataDir}. Stop it, or choose another folder with --data-dir.`);
  }
}
