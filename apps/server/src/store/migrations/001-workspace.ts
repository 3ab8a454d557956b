import type { Migration } from './migration.ts';

export const workspace: Migration = async (schema, key) => {
  for (const table of ['meta', 'settings']) {
    await schema
      .createTable(table)
      .addColumn('name', key, (column) => column.primaryKey())
      .addColumn('value', 'text', (column) => column.notNull())
      .execute();
  }
  await schema
    .createTable('secrets')
    .addColumn('id', key, (column) => column.primaryKey())
    .addColumn('name', key, (column) => column.notNull().unique())
    .addColumn('hosts', 'text', (column) => column.notNull())
    .addColumn('updated_at', 'text', (column) => column.notNull())
    .addColumn('ciphertext', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('keys')
    .addColumn('id', key, (column) => column.primaryKey())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('role', 'text', (column) => column.notNull())
    .addColumn('hash', key, (column) => column.notNull().unique())
    .addColumn('created_at', 'text', (column) => column.notNull())
    .execute();

  // In each table the large column comes last, so that SQLite can read the others without walking past it.
  for (const table of ['tools', 'agents', 'tasks']) {
    await schema
      .createTable(table)
      .addColumn('id', key, (column) => column.primaryKey())
      .addColumn('name', key, (column) => column.notNull().unique())
      .addColumn('fingerprint', 'text', (column) => column.notNull())
      .addColumn('revision', 'integer', (column) => column.notNull())
      .addColumn('published_version', 'integer')
      .addColumn('created_at', 'text', (column) => column.notNull())
      .addColumn('updated_at', 'text', (column) => column.notNull())
      .addColumn('description', 'text', (column) => column.notNull())
      .addColumn('search', 'text', (column) => column.notNull())
      .addColumn('draft', 'text', (column) => column.notNull())
      .execute();
  }
  await schema
    .createTable('versions')
    .addColumn('owner_id', key, (column) => column.notNull())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('fingerprint', 'text', (column) => column.notNull())
    .addColumn('changelog', 'text', (column) => column.notNull())
    .addColumn('published_at', 'text', (column) => column.notNull())
    .addColumn('orphaned_at', 'bigint')
    .addColumn('frozen', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('versions_key', ['owner_id', 'version'])
    .execute();
  await schema
    .createIndex('versions_orphaned')
    .on('versions')
    .column('orphaned_at')
    .where('orphaned_at', 'is not', null)
    .execute();
  await schema
    .createTable('uses')
    .addColumn('owner_id', key, (column) => column.notNull())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('target', key, (column) => column.notNull())
    .addColumn('target_version', 'integer')
    .execute();
  await schema.createIndex('uses_by_owner').on('uses').columns(['owner_id', 'version']).execute();
  await schema.createIndex('uses_by_target').on('uses').column('target').execute();
};
