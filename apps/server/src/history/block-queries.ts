import { type Block, groupForBlocks, openBlock, type RunRecord, sealBlock } from '../crypto/blocks.ts';
import type { HistoryCipher } from '../crypto/history-cipher.ts';
import { type Db, inBatches, newId } from '../store/index.ts';

declare module '../store/backend.ts' {
  interface Tables {
    run_blocks: Block;
  }
}

/** About a millisecond's work, after which live calls get their turn. */
const BLOCKS_PER_TURN = 16;

/** Returns the runs' blocks in order, so the first block holds the first runs. */
export async function sealBlocks(cipher: HistoryCipher, runs: readonly RunRecord[]): Promise<Block[]> {
  const blocks: Block[] = [];
  for await (const groups of inBatches(groupForBlocks(runs), BLOCKS_PER_TURN)) {
    blocks.push(...groups.map((group) => sealBlock(cipher, newId(), group)));
  }
  return blocks;
}

/** A damaged block gives nothing. None of its runs can be read, and it must not keep one from being erased. */
function without(cipher: HistoryCipher, block: Block, gone: ReadonlySet<string>): Block | undefined {
  let runs: RunRecord[];
  try {
    runs = openBlock(cipher, block);
  } catch {
    return undefined;
  }
  return sealBlock(
    cipher,
    block.id,
    runs.filter(({ id }) => !gone.has(id)),
  );
}

/** Takes the records of deleted runs out of their blocks. A block that loses all of its runs is not read. */
export async function removeRecords(
  db: Db,
  cipher: HistoryCipher,
  deleted: readonly { id: string; block: string }[],
): Promise<void> {
  const gone = new Set(deleted.map(({ id }) => id));
  const byBlock = Map.groupBy(deleted, ({ block }) => block);
  for await (const ids of inBatches([...byBlock.keys()], BLOCKS_PER_TURN)) {
    const counts = await db.selectFrom('run_blocks').select(['id', 'runs']).where('id', 'in', ids).execute();
    const shared = counts.flatMap(({ id, runs }) => (runs === byBlock.get(id)?.length ? [] : id));
    const old = shared.length ? await db.selectFrom('run_blocks').selectAll().where('id', 'in', shared).execute() : [];
    await db.deleteFrom('run_blocks').where('id', 'in', ids).execute();
    const resealed = old.flatMap((block) => without(cipher, block, gone) ?? []);
    if (resealed.length > 0) await db.insertInto('run_blocks').values(resealed).execute();
  }
}
