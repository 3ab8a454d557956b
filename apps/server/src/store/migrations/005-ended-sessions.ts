import type { Migration } from './migration.ts';

export const endedSessions: Migration = async (schema, key) => {
  await schema
    .createTable('ended_sessions')
    .addColumn('id', key, (column) => column.primaryKey())
    .addColumn('expires_at', 'bigint', (column) => column.notNull())
    .execute();
};
