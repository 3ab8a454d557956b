import type { Migration } from './migration.ts';

/**
 * Sets the plain tables aside for the next migration, and makes the encrypted ones. No table is named `runs` from here
 * on, so a 0.1.0 server that still runs can neither write, read nor prune the history.
 */
export const encryptedHistory: Migration = async (schema, key) => {
  // A 0.1.0 server must not serve conversations either: it would end an idle one, and fail to load its `on_exit`.
  await schema.alterTable('conversations').renameTo('conversation_states').execute();
  for (const table of ['runs', 'snapshots']) await schema.alterTable(table).renameTo(`plain_${table}`).execute();
  for (const by of ['class', 'tool', 'snapshot', 'conversation']) await schema.dropIndex(`runs_by_${by}`).execute();
  await schema
    .createTable('history')
    .addColumn('id', key, (column) => column.primaryKey())
    .addColumn('tool_id', key, (column) => column.notNull())
    .addColumn('tool_name', 'text', (column) => column.notNull())
    .addColumn('class', 'smallint', (column) => column.notNull())
    .addColumn('version', 'integer')
    .addColumn('snapshot', key)
    .addColumn('conversation_id', key)
    .addColumn('duration_ms', 'double precision', (column) => column.notNull())
    .addColumn('error_type', 'text')
    .addColumn('error', 'bytea')
    .addColumn('size', 'integer', (column) => column.notNull())
    .addColumn('record', 'bytea', (column) => column.notNull())
    .execute();
  const index = (by: string, columns: string[]) =>
    schema.createIndex(`history_by_${by}`).on('history').columns(columns);
  await index('class', ['class', 'id']).execute();
  await index('tool', ['tool_id', 'class', 'id']).execute();
  await index('snapshot', ['snapshot']).where('snapshot', 'is not', null).execute();
  await index('conversation', ['conversation_id', 'class', 'id']).where('conversation_id', 'is not', null).execute();
  await schema
    .createTable('snapshots')
    .addColumn('hash', key, (column) => column.primaryKey())
    .addColumn('size', 'integer', (column) => column.notNull())
    .addColumn('tree', 'bytea', (column) => column.notNull())
    .execute();
};
