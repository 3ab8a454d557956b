import type { Kysely } from 'kysely';
import type { Migration } from './migration.ts';

const TABLES = ['tools', 'agents', 'tasks'] as const;
type Rows = Record<(typeof TABLES)[number], { id: string; name: string; sort_name: string }>;

export const sortNames: Migration = async (schema, key, database) => {
  const db = database as Kysely<Rows>;
  for (const table of TABLES) {
    await schema.alterTable(table).addColumn('sort_name', key).execute();
    for (const { id, name } of await db.selectFrom(table).select(['id', 'name']).execute()) {
      const sort_name = name
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, ' ');
      await db.updateTable(table).set({ sort_name }).where('id', '=', id).execute();
    }
    await schema.createIndex(`${table}_by_sort_name`).on(table).columns(['sort_name', 'name']).execute();
  }
};
