import type { Kysely } from 'kysely';
import { NewerDatabaseError } from '../errors.ts';
import type { Session } from '../session.ts';
import { workspace } from './001-workspace.ts';
import { history } from './002-history.ts';
import { conversations } from './003-conversations.ts';
import { liveNames } from './004-live-names.ts';
import { endedSessions } from './005-ended-sessions.ts';
import { repeatedCalls } from './006-repeated-calls.ts';
import { pinnedDefaults } from './007-pinned-defaults.ts';
import { encryptedHistory } from './008-encrypted-history.ts';
import { rewrittenRuns } from './009-rewritten-runs.ts';
import { droppedAnswers } from './010-dropped-answers.ts';
import { sortNames } from './011-sort-names.ts';
import { agentScopes } from './012-agent-scopes.ts';
import { runCodes } from './013-run-codes.ts';
import { connections } from './014-connections.ts';
import { platformCalls } from './015-platform-calls.ts';
import { chosenVersions } from './016-chosen-versions.ts';
import { searches } from './017-searches.ts';
import { filledSearches } from './018-filled-searches.ts';
import { health } from './019-health.ts';
import { audit } from './020-audit.ts';
import { erasedCalls } from './021-erased-calls.ts';
import { scriptSends } from './022-script-sends.ts';
import { unsampledColumns } from './023-unsampled-columns.ts';
import { stages } from './024-stages.ts';
import { maskedRuns } from './025-masked-runs.ts';
import { runBlocks } from './026-run-blocks.ts';
import { filledBlocks } from './027-filled-blocks.ts';
import type { Migration } from './migration.ts';

/** Append only: a migration's number is its place here. */
export const MIGRATIONS: readonly Migration[] = [
  workspace,
  history,
  conversations,
  liveNames,
  endedSessions,
  repeatedCalls,
  pinnedDefaults,
  encryptedHistory,
  rewrittenRuns,
  droppedAnswers,
  sortNames,
  agentScopes,
  runCodes,
  connections,
  platformCalls,
  chosenVersions,
  searches,
  filledSearches,
  health,
  audit,
  erasedCalls,
  scriptSends,
  unsampledColumns,
  stages,
  maskedRuns,
  runBlocks,
  filledBlocks,
];

export interface MigrateOptions {
  migrations?: readonly Migration[];
  upTo?: number;
  /** Called after each commit that leaves more to do. */
  onProgress?: (() => void) | undefined;
}

/** Applies migrations until one is unfinished. Returns whether all are done. */
async function applySome(
  { db, backend }: Session,
  encryptionKey: Buffer,
  { migrations = MIGRATIONS, upTo }: MigrateOptions,
): Promise<boolean> {
  await db.schema
    .createTable('migrations')
    .ifNotExists()
    .addColumn('version', 'integer', (column) => column.primaryKey())
    .execute();
  let version = (await db.selectFrom('migrations').select('version').execute()).length;
  if (version > migrations.length) throw new NewerDatabaseError(version, migrations.length);
  for (const migration of migrations.slice(version, upTo)) {
    if ((await migration(db.schema, backend.keyType, db as Kysely<unknown>, encryptionKey)) === 'unfinished')
      return false;
    await db.insertInto('migrations').values({ version: ++version }).execute();
  }
  return true;
}

/** Each transaction holds the workspace's lock, so servers may start together, and share the work. */
export async function migrate(session: Session, encryptionKey: Buffer, options: MigrateOptions = {}): Promise<void> {
  const step = async (transaction: Session): Promise<boolean> => {
    // Indexing a large table takes long, and so does the wait for another server that is doing it.
    await transaction.backend.liftTimeLimit(transaction.db);
    return transaction.exclusively((locked) => applySome(locked, encryptionKey, options));
  };
  while (!(await session.atomically(step))) options.onProgress?.();
}
