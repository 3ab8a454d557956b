import type { Migration } from './migration.ts';

export const conversations: Migration = async (schema, key) => {
  await schema
    .createTable('conversations')
    .addColumn('id', key, (column) => column.primaryKey())
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('active_at', 'bigint', (column) => column.notNull())
    .addColumn('ended_at', 'bigint')
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('conversations_by_age').on('conversations').columns(['ended_at', 'active_at']).execute();
  await schema
    .createTable('calls')
    .addColumn('conversation_id', key, (column) => column.notNull().references('conversations.id').onDelete('cascade'))
    .addColumn('call_key', key, (column) => column.notNull())
    .addColumn('alive_at', 'bigint', (column) => column.notNull())
    .addColumn('result', 'text')
    .addPrimaryKeyConstraint('calls_key', ['conversation_id', 'call_key'])
    .execute();
};
