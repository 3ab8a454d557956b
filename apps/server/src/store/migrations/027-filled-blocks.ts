import type { Kysely } from 'kysely';
import { type Block, groupForBlocks, sealBlock } from '../../crypto/blocks.ts';
import { HistoryCipher } from '../../crypto/history-cipher.ts';
import { newId } from '../ids.ts';
import type { Migration } from './migration.ts';

type Db = Kysely<{
  history: { id: string; plain_size: number; record: Uint8Array; block: string | null };
  run_blocks: Block;
  meta: { name: string; value: string };
}>;

const REACHED = 'run_blocks';
const BATCH_ROWS = 5000;
const BATCH_BYTES = 8 * 1024 * 1024;

/** Moves each run's record into a block, one batch at a time. */
export const filledBlocks: Migration = async (schema, _key, database, encryptionKey) => {
  const db = database as Db;
  const reached = await db.deleteFrom('meta').where('name', '=', REACHED).returning('value').executeTakeFirst();
  const left = db
    .selectFrom('history')
    .where('id', '>', reached?.value ?? '')
    .orderBy('id');
  let [last, bytes] = ['', 0];
  for (const { id, plain_size } of await left.select(['id', 'plain_size']).limit(BATCH_ROWS).execute()) {
    if (bytes < BATCH_BYTES) last = id;
    bytes += plain_size;
  }
  if (!last) return void (await schema.alterTable('history').dropColumn('record').execute());
  const cipher = new HistoryCipher(encryptionKey);
  const rows = await left.select(['id', 'record']).where('id', '<=', last).execute();
  const runs = rows.map(({ id, record }) => ({ id, json: `${cipher.decryptBytes(id, 'record', record)}` }));
  for (const group of groupForBlocks(runs)) {
    const block = sealBlock(cipher, newId(), group);
    const ids = group.map(({ id }) => id);
    await db.insertInto('run_blocks').values(block).execute();
    await db
      .updateTable('history')
      .set({ block: block.id, record: Buffer.alloc(0) })
      .where('id', 'in', ids)
      .execute();
  }
  await db.insertInto('meta').values({ name: REACHED, value: last }).execute();
  return 'unfinished';
};
