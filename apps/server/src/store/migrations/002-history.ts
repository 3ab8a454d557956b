import type { Migration } from './migration.ts';

export const history: Migration = async (schema, key) => {
  await schema
    .createTable('runs')
    .addColumn('id', key, (column) => column.primaryKey())
    .addColumn('tool_id', key, (column) => column.notNull())
    .addColumn('tool_name', 'text', (column) => column.notNull())
    .addColumn('class', 'smallint', (column) => column.notNull())
    .addColumn('version', 'integer')
    .addColumn('snapshot', key)
    .addColumn('conversation_id', key)
    .addColumn('duration_ms', 'double precision', (column) => column.notNull())
    .addColumn('error_type', 'text')
    .addColumn('error', 'text')
    .addColumn('size', 'integer', (column) => column.notNull())
    .addColumn('input', 'text', (column) => column.notNull())
    .addColumn('trace', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('runs_by_class').on('runs').columns(['class', 'id']).execute();
  await schema.createIndex('runs_by_tool').on('runs').columns(['tool_id', 'class', 'id']).execute();
  await schema
    .createIndex('runs_by_snapshot')
    .on('runs')
    .column('snapshot')
    .where('snapshot', 'is not', null)
    .execute();
  await schema
    .createIndex('runs_by_conversation')
    .on('runs')
    .columns(['conversation_id', 'class', 'id'])
    .where('conversation_id', 'is not', null)
    .execute();
  await schema
    .createTable('snapshots')
    .addColumn('hash', key, (column) => column.primaryKey())
    .addColumn('size', 'integer', (column) => column.notNull())
    .addColumn('operations', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('history_size')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('bytes', 'bigint', (column) => column.notNull())
    .execute();
};
