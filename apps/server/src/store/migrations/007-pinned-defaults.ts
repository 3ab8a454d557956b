import type { FrozenTree, Operation } from '@optree/tree';
import { type Kind, listOperations } from '@optree/tree';
import type { Kysely } from 'kysely';
import type { Migration } from './migration.ts';

/** The defaults of Optree 0.1.0. */
const DEFAULTS: FrozenTree['defaults'] = {
  http: { timeout: 20 },
  code: { timeout: 10 },
  frontend_rpc: { timeout: 5 },
  say: { wait_for_playback: false },
  generate_reply: { wait_for_playback: false },
  add_message: { scope: 'conversation' },
  handoff: { context: 'transcript' },
  transfer: { mode: 'cold', ringing_timeout: 30, on_failure: 'continue' },
};

export function withVersion1Defaults(operations: Operation[]): FrozenTree {
  const kinds: Kind[] = listOperations(operations).map(({ operation }) => operation.kind);
  return { operations, defaults: Object.fromEntries(kinds.map((kind) => [kind, DEFAULTS[kind] ?? {}])) };
}

/** The column is renamed so that a 0.1.0 server that still runs can neither publish nor misread a newer version. */
export const pinnedDefaults: Migration = async (schema, _key, database) => {
  const db = database as Kysely<{ versions: { owner_id: string; version: number; content: string } }>;
  await schema.alterTable('versions').renameColumn('frozen', 'content').execute();
  const versions = db.selectFrom('versions');
  for (const id of await versions.select(['owner_id', 'version']).execute()) {
    // Versions are read one at a time, since each may be megabytes.
    const row = await versions
      .select('content')
      .where((eb) => eb.and(id))
      .executeTakeFirstOrThrow();
    const { tool, ...rest } = JSON.parse(row.content);
    if (!tool) continue;
    const content = JSON.stringify({ tool: { ...tool, ...withVersion1Defaults(tool.operations) }, ...rest });
    await db
      .updateTable('versions')
      .set({ content })
      .where((eb) => eb.and(id))
      .execute();
  }
};
