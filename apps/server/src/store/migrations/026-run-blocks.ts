import { PostgresAdapter, sql } from 'kysely';
import type { Migration } from './migration.ts';

/** The next migration fills them. An older server would delete a run and leave its record, so a column is renamed. */
export const runBlocks: Migration = async (schema, key, db) => {
  await schema.alterTable('history').renameColumn('size', 'plain_size').execute();
  await schema.alterTable('history').addColumn('block', key).execute();
  await schema
    .createTable('run_blocks')
    .addColumn('id', key, (column) => column.primaryKey())
    .addColumn('runs', 'integer', (column) => column.notNull())
    .addColumn('records', 'bytea', (column) => column.notNull())
    .execute();
  // PostgreSQL's statistics quote sampled values, and no erasure reaches those.
  if (db.getExecutor().adapter instanceof PostgresAdapter) {
    await sql`alter table run_blocks alter column records set statistics 0`.execute(db);
  }
};
