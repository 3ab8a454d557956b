import type { ErrorType, RunErrorCode } from '@optree/tree';
import { type CompiledQuery, type Expression, type SqlBool, sql } from 'kysely';
import type { AnswerQueries } from '../calls/answer-queries.ts';
import { type Block, openBlock } from '../crypto/blocks.ts';
import type { HistoryCipher } from '../crypto/history-cipher.ts';
import { type Db, idPrefixAt, inBatches, type Session, type Tables, timeOfId } from '../store/index.ts';
import type { Queries as ToolQueries } from '../tools/queries.ts';
import { insertBlocks, removeRecords, sealBlocks } from './block-queries.ts';
import type { RunSearch } from './search-queries.ts';
import { outcomeOfClass, SUMMARY } from './summary.ts';

export interface Queries extends Pick<ToolQueries, 'tools'> {
  runs: RunQueries;
  runSearch: RunSearch;
  /** Stored answers and ended conversations are pruned with the runs. */
  answers: AnswerQueries;
  conversations: {
    pruneSome(before: number): Promise<boolean>;
    pruneErasures(before: number): Promise<void>;
    oldestId(): Promise<string | undefined>;
  };
}

declare module '../store/backend.ts' {
  interface Tables {
    /** The runs. `error` is encrypted. */
    history: {
      id: string;
      tool_id: string;
      tool_name: string;
      /** Its mode, `ok` and `degraded` as one number, so that each index serves those filters too. */
      class: number;
      version: number | null;
      snapshot: string | null;
      conversation_id: string | null;
      agent_id: string | null;
      /** The key of the caller's number. */
      number: string | null;
      duration_ms: number;
      error_type: ErrorType | null;
      code: RunErrorCode | null;
      error: Uint8Array | null;
      /** The mark of where a counted run ended. */
      route: string | null;
      /** The bytes of the row and of its record, before compression. */
      plain_size: number;
      /** The row of `run_blocks` that holds its record. */
      block: string;
    };
    /** The encrypted trees of test runs. */
    snapshots: { hash: string; size: number; tree: Uint8Array };
    history_size: { id: number; bytes: number };
    /** Keeps a number's runs that were in flight or queued on any server from being stored after its erasure. */
    erased_numbers: { number: string; erased_at: number };
  }
}

/** `json` is its record: the input and the trace. */
export type RunRow = Omit<Tables['history'], 'block'> & { json: string };
/** `flaws` are the marks that go into `run_flaws`. */
export type NewRunRow = RunRow & { flaws?: string[] | undefined };
export type SnapshotRow = Tables['snapshots'];

const COLUMNS = [...SUMMARY, 'number', 'snapshot', 'route', 'plain_size'] as const;
const MOST_ROWS_PER_INSERT = 128;
/** On SQLite, live calls wait for each delete. */
const ROWS_PER_DELETE = 200;
/** Each may be in another block, which must be sealed again. */
const ROWS_PER_ERASURE = 40;

function total(runs: readonly Pick<RunRow, 'plain_size'>[]): number {
  return runs.reduce((sum, run) => sum + run.plain_size, 0);
}

/** Updates the total size. That locks its row, so no other server writes or deletes a run until the commit. */
async function grow(db: Db, bytes: number): Promise<void> {
  await db
    .insertInto('history_size')
    .values({ id: 1, bytes })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ bytes: sql`history_size.bytes + excluded.bytes` }))
    .execute();
}

/** Keeps each conversation's outcome the worst among its runs. Most runs succeed, and cost no query. */
async function worsenConversations(db: Db, runs: readonly RunRow[]): Promise<void> {
  for (const [outcome, some] of Map.groupBy(runs, (run) => outcomeOfClass(run.class))) {
    const ids = outcome > 0 ? some.flatMap((run) => run.conversation_id ?? []) : [];
    if (ids.length === 0) continue;
    // The `+ 0` keeps the database from using the index of outcomes.
    const isBetter = sql<boolean>`outcome + 0 < ${outcome}`;
    await db.updateTable('conversation_states').set({ outcome }).where('id', 'in', ids).where(isBetter).execute();
    await db.updateTable('handoffs').set({ outcome }).where('conversation_id', 'in', ids).where(isBetter).execute();
  }
}

async function insertFlaws(db: Db, runs: readonly NewRunRow[]): Promise<void> {
  const rows = runs.flatMap(({ id, tool_id, flaws = [] }) => flaws.map((mark) => ({ id, tool_id, mark })));
  for await (const some of inBatches(rows)) await db.insertInto('run_flaws').values(some).execute();
}

/** Stored runs, and the draft trees that they ran. Use them through `History`. */
export class RunQueries {
  readonly #session: Session;
  readonly #cipher: HistoryCipher;
  /** By number of rows. Building an insert costs more than running it, so each is built once. */
  readonly #inserts = new Map<number, CompiledQuery>();

  constructor(session: Session, cipher: HistoryCipher) {
    this.#session = session;
    this.#cipher = cipher;
  }

  /** Stores the runs that have not been erased. `replaced` are the ids among them that may be stored already. */
  async write(
    queued: readonly NewRunRow[],
    snapshots: readonly SnapshotRow[],
    replaced: readonly string[],
  ): Promise<void> {
    const sealed = await sealBlocks(this.#cipher, queued);
    await this.#locked(async (db) => {
      const runs = await this.notErased(queued, db);
      const old = replaced.length ? await this.#deleteRows(db, sql`id in (${sql.join(replaced)})`) : [];
      // A block that was sealed with an erased run must not reach the disk.
      await this.#insert(db, runs, runs.length === queued.length ? sealed : await sealBlocks(this.#cipher, runs));
      await grow(db, total(runs) - total(old));
      await worsenConversations(db, runs);
      await insertFlaws(db, runs);
      for (const snapshot of snapshots) {
        if (!runs.some((run) => run.snapshot === snapshot.hash)) continue;
        const insert = db.insertInto('snapshots').values(snapshot);
        const added = await insert
          .onConflict((conflict) => conflict.doNothing())
          .returning('size')
          .executeTakeFirst();
        if (added) await grow(db, added.size);
      }
    });
  }

  /** Leaves out the runs whose conversation is gone, and those that started before their number was erased. */
  async notErased(runs: readonly NewRunRow[], db = this.#session.db): Promise<NewRunRow[]> {
    const ids = [...new Set(runs.flatMap((run) => run.conversation_id ?? []))];
    const found = ids.length
      ? await db.selectFrom('conversation_states').select('id').where('id', 'in', ids).execute()
      : [];
    const conversations = new Set<string | null>([null, ...found.map(({ id }) => id)]);
    const starts = runs.flatMap((run) => (run.number ? timeOfId(run.id) : []));
    const erasures = db
      .selectFrom('erased_numbers')
      .selectAll()
      .where('erased_at', '>=', Math.min(...starts));
    const erased = starts.length ? await erasures.execute() : [];
    return runs.filter(
      ({ id, number, conversation_id }) =>
        conversations.has(conversation_id) &&
        !erased.some((erasure) => erasure.number === number && erasure.erased_at >= timeOfId(id)),
    );
  }

  /** An erasure holds this lock too, so a run is either stored before it and deleted, or left out after it. */
  #locked<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.#session.atomically(async ({ db }) => {
      await grow(db, 0);
      return work(db);
    });
  }

  async #deleteRows(db: Db, which: Expression<SqlBool>): Promise<Pick<RunRow, 'plain_size' | 'snapshot'>[]> {
    const deleted = await db
      .deleteFrom('history')
      .where(which)
      .returning(['id', 'block', 'plain_size', 'snapshot'])
      .execute();
    await removeRecords(db, this.#cipher, deleted);
    return deleted;
  }

  /** Deletes runs, and the trees that no other run needs. Returns how many runs. */
  #delete(which: Expression<SqlBool>): Promise<number> {
    return this.#locked(async (db) => {
      const deleted = await this.#deleteRows(db, which);
      const hashes = [...new Set(deleted.flatMap(({ snapshot }) => snapshot ?? []))];
      const unused = db
        .deleteFrom('snapshots')
        .where('hash', 'in', hashes)
        .where((eb) => eb.not(eb.exists(eb.selectFrom('history').select('id').whereRef('snapshot', '=', 'hash'))));
      const trees = hashes.length ? await unused.returning('size').execute() : [];
      await grow(db, -trees.reduce((sum, { size }) => sum + size, total(deleted)));
      return deleted.length;
    });
  }

  /** Call it in the transaction that then deletes the conversations. Returns how many runs they had. */
  eraseOfConversations(ids: readonly string[]): Promise<number> {
    return this.#delete(sql`conversation_id in (${sql.join(ids)})`);
  }

  /** From now on, no run that has started with one of these numbers is stored. */
  refuseStarted(numbers: readonly string[]): Promise<unknown> {
    const rows = numbers.map((number) => ({ number, erased_at: Date.now() }));
    return this.#locked((db) => db.insertInto('erased_numbers').values(rows).execute());
  }

  /** Deletes some runs of these numbers, and returns how many. */
  eraseSomeOfNumbers(numbers: readonly string[]): Promise<number> {
    const some = this.#session.db.selectFrom('history').select('id').where('number', 'in', numbers);
    return this.#delete(sql`id in ${some.limit(ROWS_PER_ERASURE)}`);
  }

  async pruneErasures(before: number): Promise<void> {
    await this.#session.db.deleteFrom('erased_numbers').where('erased_at', '<', before).execute();
  }

  async #insert(db: Db, runs: readonly RunRow[], blocks: readonly Block[]): Promise<void> {
    await insertBlocks(db, blocks);
    const blockIds = blocks.flatMap((block) => Array(block.runs).fill(block.id));
    // Sizes are powers of two, so that a few prepared statements serve every batch.
    for (let at = 0, size = MOST_ROWS_PER_INSERT; at < runs.length; ) {
      while (at + size > runs.length) size /= 2;
      const parameters: unknown[] = [];
      for (const run of runs.slice(at, at + size)) {
        for (const column of COLUMNS) parameters.push(run[column]);
        parameters.push(blockIds[at++]);
      }
      await db.executeQuery({ ...this.#insertOf(size), parameters });
    }
  }

  #insertOf(rows: number): CompiledQuery {
    let insert = this.#inserts.get(rows);
    if (!insert) {
      const columns = [...COLUMNS, 'block'].map((column) => sql.ref(column));
      const values = sql.join(Array(rows).fill(sql`(${sql.join(columns.map(() => ''))})`));
      insert = sql`insert into history (${sql.join(columns)}) values ${values}`.compile(this.#session.db);
      this.#inserts.set(rows, insert);
    }
    return insert;
  }

  async get(id: string): Promise<RunRow | undefined> {
    const found = await this.#session.db
      .selectFrom('history')
      .innerJoin('run_blocks', 'run_blocks.id', 'block')
      .selectAll('history')
      .select('records')
      .where('history.id', '=', id)
      .executeTakeFirst();
    if (!found) return undefined;
    const { block, records, ...row } = found;
    const record = openBlock(this.#cipher, { id: block, records }).find((each) => each.id === id);
    return record && { ...row, ...record };
  }

  snapshot(hash: string): Promise<SnapshotRow | undefined> {
    return this.#session.db.selectFrom('snapshots').selectAll().where('hash', '=', hash).executeTakeFirst();
  }

  /** The size of all runs and snapshots. */
  async bytes(): Promise<number> {
    return (await this.#session.db.selectFrom('history_size').select('bytes').executeTakeFirst())?.bytes ?? 0;
  }

  /** Deletes some of the oldest runs, if they are older than `before` or over the cap. Returns whether it did. */
  async pruneSome(before: number, maxBytes: number): Promise<boolean> {
    let excess = (await this.bytes()) - maxBytes;
    const cutoff = idPrefixAt(before);
    const runs = this.#session.db
      .selectFrom('history')
      .select(['id', 'plain_size'])
      .orderBy('id')
      .limit(ROWS_PER_DELETE);
    let last: string | undefined;
    for (const { id, plain_size } of await (excess > 0 ? runs : runs.where('id', '<', cutoff)).execute()) {
      if (excess <= 0 && id >= cutoff) break;
      excess -= plain_size;
      last = id;
    }
    if (last === undefined) return false;
    await this.#delete(sql`id <= ${last}`);
    return true;
  }

  /** Deletes the versions whose owner was deleted before the given time, unless a stored run needs them. */
  async pruneVersions(before: number): Promise<void> {
    await this.#session.db
      .deleteFrom('versions')
      .where('orphaned_at', '<', before)
      .where((eb) => eb.not(eb.exists(eb.selectFrom('history').select('id').whereRef('tool_id', '=', 'owner_id'))))
      .execute();
  }
}
