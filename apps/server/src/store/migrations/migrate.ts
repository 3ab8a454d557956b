import type { Kysely } from 'kysely';
import { NewerDatabaseError } from '../errors.ts';
import type { Session } from '../session.ts';
import { workspace } from './001-workspace.ts';
import { history } from './002-history.ts';
import { conversations } from './003-conversations.ts';
import { liveNames } from './004-live-names.ts';
import { endedSessions } from './005-ended-sessions.ts';
import { repeatedCalls } from './006-repeated-calls.ts';
import type { Migration } from './migration.ts';

/** Append only: a migration's number is its place here. */
export const MIGRATIONS: readonly Migration[] = [
  workspace,
  history,
  conversations,
  liveNames,
  endedSessions,
  repeatedCalls,
];

/** All or nothing, and under the workspace's lock, so that servers may start together. */
export function migrate(session: Session, migrations: readonly Migration[] = MIGRATIONS): Promise<void> {
  return session.exclusively(async ({ db, backend }) => {
    await db.schema
      .createTable('migrations')
      .ifNotExists()
      .addColumn('version', 'integer', (column) => column.primaryKey())
      .execute();
    const applied = (await db.selectFrom('migrations').select('version').execute()).length;
    if (applied > migrations.length) throw new NewerDatabaseError(applied, migrations.length);
    for (const [index, migration] of migrations.entries()) {
      if (index < applied) continue;
      await migration(db.schema, backend.keyType, db as Kysely<unknown>);
      await db
        .insertInto('migrations')
        .values({ version: index + 1 })
        .execute();
    }
  });
}
