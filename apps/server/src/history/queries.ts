import type { ErrorType, RunErrorCode } from '@optree/tree';
import { type CompiledQuery, type Expression, type SqlBool, sql } from 'kysely';
import type { AnswerQueries } from '../calls/answer-queries.ts';
import { openBlock } from '../crypto/blocks.ts';
import type { HistoryCipher } from '../crypto/history-cipher.ts';
import { type Db, idPrefixAt, runAll, type Session, type Statements, timeOfId } from '../store/index.ts';
import type { Queries as ToolQueries } from '../tools/queries.ts';
import { removeRecords, sealBlocks } from './block-queries.ts';
import type { RunSearch } from './search-queries.ts';
import { type NewRunRow, type RunRow, RunWrites, type SnapshotRow } from './write-queries.ts';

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

/** On SQLite, live calls wait for each delete. */
const ROWS_PER_DELETE = 200;
/** Each may be in another block, which must be sealed again. */
const ROWS_PER_ERASURE = 40;

function total(runs: readonly Pick<RunRow, 'plain_size'>[]): number {
  return runs.reduce((sum, run) => sum + run.plain_size, 0);
}

/** Changes the total size. That locks its row, so no other server writes or deletes a run until the commit. */
function growing(db: Db, bytes: number): CompiledQuery {
  return db
    .insertInto('history_size')
    .values({ id: 1, bytes })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ bytes: sql`history_size.bytes + excluded.bytes` }))
    .compile();
}

function conversationsOf(runs: readonly RunRow[]): string[] {
  return [...new Set(runs.flatMap((run) => run.conversation_id ?? []))];
}

/** Matches the erasures made since the earliest run with a number started. */
function isLaterErasure(runs: readonly RunRow[]): Expression<SqlBool> {
  const first = runs.reduce((at, run) => (run.number ? Math.min(at, timeOfId(run.id)) : at), Number.MAX_SAFE_INTEGER);
  return sql`erased_at >= ${first}`;
}

/** Stored runs, and the draft trees that they ran. Use them through `History`. */
export class RunQueries {
  readonly #session: Session;
  readonly #cipher: HistoryCipher;
  readonly #writes: RunWrites;

  constructor(session: Session, cipher: HistoryCipher) {
    this.#session = session;
    this.#cipher = cipher;
    this.#writes = new RunWrites(session.db);
  }

  /**
   * Stores the runs that have not been erased. `replaced` are the ids among them that may be stored already. Call it
   * outside any transaction.
   */
  async write(
    queued: readonly NewRunRow[],
    snapshots: readonly SnapshotRow[],
    replaced: readonly string[],
  ): Promise<void> {
    const storing = async (runs: readonly NewRunRow[]): Promise<Statements> =>
      this.#writes.storing(runs, await sealBlocks(this.#cipher, runs), snapshots);
    const writes = await storing(queued);
    const guards = [growing(this.#session.db, 0), this.#growingUnlessErased(queued)];
    // Usually nothing has been erased or replaced, and no statement has to wait for the result of another.
    if (replaced.length === 0 && (await this.#session.backend.writeIf(guards, writes))) return;
    await this.#locked(async (db) => {
      const runs = await this.notErased(queued, db);
      const old = replaced.length ? await this.#deleteRows(db, sql`id in (${sql.join(replaced)})`) : [];
      // A block that was sealed with an erased run must not reach the disk.
      await runAll(db, runs.length === queued.length ? writes : await storing(runs));
      await db.executeQuery(growing(db, total(runs) - total(old)));
    });
  }

  /** It changes no row if any of the runs may have been erased. */
  #growingUnlessErased(runs: readonly RunRow[]): CompiledQuery {
    const ids = conversationsOf(runs);
    // The `null` keeps the list from being empty.
    const found = sql`select count(*) from conversation_states where id in (${sql.join([null, ...ids])})`;
    return sql`update history_size set bytes = bytes + ${total(runs)} where (${found}) = ${ids.length}
      and not exists (select 1 from erased_numbers where ${isLaterErasure(runs)})`.compile(this.#session.db);
  }

  /** Leaves out the runs whose conversation is gone, and those that started before their number was erased. */
  async notErased(runs: readonly NewRunRow[], db = this.#session.db): Promise<NewRunRow[]> {
    const ids = conversationsOf(runs);
    const found = ids.length
      ? await db.selectFrom('conversation_states').select('id').where('id', 'in', ids).execute()
      : [];
    const conversations = new Set<string | null>([null, ...found.map(({ id }) => id)]);
    const erasures = db.selectFrom('erased_numbers').selectAll().where(isLaterErasure(runs));
    const erased = runs.some((run) => run.number) ? await erasures.execute() : [];
    return runs.filter(
      ({ id, number, conversation_id }) =>
        conversations.has(conversation_id) &&
        !erased.some((erasure) => erasure.number === number && erasure.erased_at >= timeOfId(id)),
    );
  }

  /** An erasure holds this lock too, so a run is either stored before it and deleted, or left out after it. */
  #locked<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.#session.atomically(async ({ db }) => {
      await db.executeQuery(growing(db, 0));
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
      await db.executeQuery(growing(db, -trees.reduce((sum, { size }) => sum + size, total(deleted))));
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
