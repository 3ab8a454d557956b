import { existsSync } from 'node:fs';
import { type Settings, StartError } from '../common/settings.ts';
import { backUp } from '../store/backup.ts';
import { copyToPostgres, type RowCounts } from './copy.ts';
import { existingEncryptionKey } from './data-dir.ts';
import { lockWorkspace } from './lock.ts';
import { storeLocation } from './open.ts';

function sqliteFileOf(settings: Settings): string {
  const location = storeLocation(settings);
  if (!('sqliteFile' in location)) {
    throw new StartError(
      'OPTREE_DATABASE_URL is set, and this works on a SQLite workspace. For PostgreSQL, use pg_dump.',
    );
  }
  if (existsSync(location.sqliteFile)) return location.sqliteFile;
  throw new StartError(`There is no workspace in ${settings.dataDir}. Name its folder with --data-dir.`);
}

/** Writes a SQLite workspace to a new file, also while it serves. The encryption key is not in it. */
export async function backUpWorkspace(settings: Settings, file: string): Promise<void> {
  return backUp(sqliteFileOf(settings), file);
}

/** Copies a SQLite workspace into an empty PostgreSQL, where the same encryption key opens it. */
export async function copyWorkspace(settings: Settings, postgresUrl: string): Promise<RowCounts> {
  const [file, encryptionKey] = [sqliteFileOf(settings), existingEncryptionKey(settings)];
  // The lock keeps a server from running, since its writes during the copy would be lost.
  const unlock = lockWorkspace(settings);
  return copyToPostgres(file, postgresUrl, encryptionKey).finally(unlock);
}
