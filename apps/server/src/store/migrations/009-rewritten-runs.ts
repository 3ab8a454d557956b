import { packResult } from '@optree/runtime';
import type { FrozenTree } from '@optree/tree';
import { type Kysely, sql } from 'kysely';
import { HistoryCipher } from '../../crypto/history-cipher.ts';
import { withVersion1Defaults } from './007-pinned-defaults.ts';
import type { Migration } from './migration.ts';
import { version1Reader } from './version-1-trace.ts';

interface Summary {
  id: string;
  tool_id: string;
  version: number | null;
  snapshot: string | null;
  size: number;
}
type PlainRun = Summary & { error: string | null; input: string; trace: string };
type EncryptedRun = Summary & { error: Uint8Array | null; record: Uint8Array };
type Db = Kysely<{
  plain_runs: PlainRun;
  plain_snapshots: { hash: string; operations: string };
  history: EncryptedRun;
  snapshots: { hash: string; size: number; tree: Uint8Array };
  versions: { owner_id: string; version: number; content: string };
}>;

const BATCH_ROWS = 1000;
const BATCH_BYTES = 8 * 1024 * 1024;
const ROW_BYTES = 300;

/** The oldest runs still to move. The query starts after the moved ones, which PostgreSQL's index still holds. */
async function nextBatch(db: Db): Promise<PlainRun[]> {
  const moved = await db.selectFrom('history').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  const left = db
    .selectFrom('plain_runs')
    .where('id', '>', moved?.id ?? '')
    .orderBy('id');
  let [count, bytes] = [0, 0];
  for (const { size } of await left.select('size').limit(BATCH_ROWS).execute()) {
    count++;
    bytes += size;
    if (bytes >= BATCH_BYTES) break;
  }
  return left.selectAll().limit(count).execute();
}

/** Returns the tree that a run ran, and moves it too if it is a draft's. */
async function moveTree(
  db: Db,
  cipher: HistoryCipher,
  { tool_id, version, snapshot }: PlainRun,
): Promise<{ frozen: FrozenTree; hash: string | null } | undefined> {
  if (snapshot === null) {
    const versions = db.selectFrom('versions').select('content').where('owner_id', '=', tool_id);
    const row = await versions.where('version', '=', version).executeTakeFirst();
    return row && { frozen: JSON.parse(row.content).tool, hash: null };
  }
  const row = await db.selectFrom('plain_snapshots').selectAll().where('hash', '=', snapshot).executeTakeFirst();
  if (!row) return undefined;
  const frozen = withVersion1Defaults(JSON.parse(row.operations));
  const hash = cipher.idOf(frozen);
  const tree = cipher.encrypt(hash, 'tree', frozen);
  await db
    .insertInto('snapshots')
    .values({ hash, size: tree.length, tree })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return { frozen, hash };
}

/** Returns the encrypted rows of runs that all ran one tree. */
async function rewrite(db: Db, cipher: HistoryCipher, runs: PlainRun[]): Promise<EncryptedRun[]> {
  const tree = await moveTree(db, cipher, runs[0] as PlainRun);
  // A run whose tree is gone could be listed but not opened, and that does not change.
  const read = tree && version1Reader(tree.frozen);
  return runs.map(({ error, input, trace, ...summary }) => {
    const packed = read && packResult(tree.frozen.operations, read(trace));
    const record = cipher.encrypt(summary.id, 'record', { input: JSON.parse(input), trace: packed });
    return {
      ...summary,
      snapshot: tree?.hash ?? null,
      error: error === null ? null : cipher.encrypt(summary.id, 'error', JSON.parse(error)),
      size: ROW_BYTES + record.length,
      record,
    };
  });
}

/** Moves the runs of 0.1.0 into the encrypted tables and the present format, one batch at a time. */
export const rewrittenRuns: Migration = async (schema, _key, database, encryptionKey) => {
  const db = database as Db;
  const batch = await nextBatch(db);
  const last = batch.at(-1);
  if (last) {
    const cipher = new HistoryCipher(encryptionKey);
    for (const runs of Map.groupBy(batch, (run) => run.snapshot ?? `${run.tool_id} ${run.version}`).values()) {
      await db
        .insertInto('history')
        .values(await rewrite(db, cipher, runs))
        .execute();
    }
    await db
      .deleteFrom('plain_runs')
      .where('id', '>=', (batch[0] as PlainRun).id)
      .where('id', '<=', last.id)
      .execute();
    return 'unfinished';
  }
  for (const table of ['plain_runs', 'plain_snapshots']) await schema.dropTable(table).execute();
  await sql`update history_size set bytes =
    (select coalesce(sum(size), 0) from history) + (select coalesce(sum(size), 0) from snapshots)`.execute(db);
  return undefined;
};
