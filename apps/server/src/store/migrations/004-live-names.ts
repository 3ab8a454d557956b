import type { Kysely } from 'kysely';
import type { Migration } from './migration.ts';

type Row = { id: string; name: string; published_version: number | null; live_name: string | null };
const TABLES = ['tools', 'agents', 'tasks'] as const;
type Table = (typeof TABLES)[number];
type Rows = Record<Table, Row> & {
  versions: { owner_id: string; version: number; published_at: string; frozen: string };
};

/**
 * Names each row after its live version. If two live versions share a name, it goes to the row whose draft has it too,
 * or else to the latest published. The other keeps its draft's name or, if that is taken, has only its id.
 */
async function chooseNames(db: Kysely<Rows>, table: Table): Promise<Map<string, string>> {
  const live = db
    .selectFrom(`${table as 'tools'} as owner`)
    .innerJoin('versions', (join) => join.onRef('owner_id', '=', 'id').onRef('version', '=', 'published_version'));
  const owners: { id: string; drafted: string; published: string }[] = [];
  for (const { id, name } of await live.select(['id', 'name']).orderBy('published_at', 'desc').execute()) {
    // Versions are read one at a time, since each may be megabytes.
    const { frozen } = await live.select('frozen').where('id', '=', id).executeTakeFirstOrThrow();
    owners.push({ id, drafted: name, published: JSON.parse(frozen)[table === 'tools' ? 'tool' : 'source'].name });
  }
  const claims = [
    ...owners
      .filter(({ drafted, published }) => drafted === published)
      .map(({ id, drafted }) => [id, drafted] as const),
    ...(['published', 'drafted', 'id'] as const).flatMap((key) => owners.map((each) => [each.id, each[key]] as const)),
  ];
  const [names, taken] = [new Map<string, string>(), new Set<string>()];
  for (const [id, name] of claims) {
    if (names.has(id) || taken.has(name)) continue;
    names.set(id, name);
    taken.add(name);
  }
  return names;
}

export const liveNames: Migration = async (schema, key, database) => {
  const db = database as Kysely<Rows>;
  for (const table of TABLES) {
    await schema.alterTable(table).addColumn('live_name', key).execute();
    for (const [id, live_name] of await chooseNames(db, table)) {
      await db.updateTable(table).set({ live_name }).where('id', '=', id).execute();
    }
    await schema.createIndex(`${table}_by_live_name`).unique().on(table).column('live_name').execute();
  }
};
