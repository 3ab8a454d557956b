// Builds the statements that store a batch of runs. None needs another's result, so they can be sent together.
import { type CompiledQuery, sql } from 'kysely';
import type { Block } from '../crypto/blocks.ts';
import { type Db, inBatches, type Statements, type Tables } from '../store/index.ts';
import { outcomeOfClass, SUMMARY } from './summary.ts';

/** `json` is its record: the input and the trace. */
export type RunRow = Omit<Tables['history'], 'block'> & { json: string };
/** `flaws` are the marks that go into `run_flaws`. */
export type NewRunRow = RunRow & { flaws?: string[] | undefined };
export type SnapshotRow = Tables['snapshots'];

const COLUMNS = [...SUMMARY, 'number', 'snapshot', 'route', 'plain_size'] as const;
const MOST_ROWS_PER_INSERT = 128;

export class RunWrites {
  readonly #db: Db;
  /** By number of rows. Building an insert costs more than running it, so each is built once. */
  readonly #inserts = new Map<number, CompiledQuery>();

  constructor(db: Db) {
    this.#db = db;
  }

  /** `blocks` are those of `runs`, in order. The caller adds the runs' size to the total. */
  async storing(
    runs: readonly NewRunRow[],
    blocks: readonly Block[],
    snapshots: readonly SnapshotRow[],
  ): Promise<Statements> {
    if (runs.length === 0) return [];
    const used = snapshots.filter(({ hash }) => runs.some((run) => run.snapshot === hash));
    return [
      this.#db.insertInto('run_blocks').values(blocks).compile(),
      ...this.#addingRows(runs, blocks),
      ...this.#worseningConversations(runs),
      ...(await this.#addingFlaws(runs)),
      ...used.flatMap((snapshot) => this.#addingSnapshot(snapshot)),
    ];
  }

  *#addingRows(runs: readonly RunRow[], blocks: readonly Block[]): Iterable<CompiledQuery> {
    const blockIds = blocks.flatMap((block) => Array(block.runs).fill(block.id));
    // Sizes are powers of two, so that a few prepared statements serve every batch.
    for (let at = 0, size = MOST_ROWS_PER_INSERT; at < runs.length; ) {
      while (at + size > runs.length) size /= 2;
      const parameters: unknown[] = [];
      for (const run of runs.slice(at, at + size)) {
        for (const column of COLUMNS) parameters.push(run[column]);
        parameters.push(blockIds[at++]);
      }
      yield { ...this.#insertOf(size), parameters };
    }
  }

  #insertOf(rows: number): CompiledQuery {
    let insert = this.#inserts.get(rows);
    if (!insert) {
      const columns = [...COLUMNS, 'block'].map((column) => sql.ref(column));
      const values = sql.join(Array(rows).fill(sql`(${sql.join(columns.map(() => ''))})`));
      insert = sql`insert into history (${sql.join(columns)}) values ${values}`.compile(this.#db);
      this.#inserts.set(rows, insert);
    }
    return insert;
  }

  /** Keeps each conversation's outcome the worst among its runs. Most runs succeed, and cost no query. */
  *#worseningConversations(runs: readonly RunRow[]): Iterable<CompiledQuery> {
    const db = this.#db;
    for (const [outcome, some] of Map.groupBy(runs, (run) => outcomeOfClass(run.class))) {
      const ids = outcome > 0 ? some.flatMap((run) => run.conversation_id ?? []) : [];
      if (ids.length === 0) continue;
      // The `+ 0` keeps the database from using the index of outcomes.
      const isBetter = sql<boolean>`outcome + 0 < ${outcome}`;
      yield db.updateTable('conversation_states').set({ outcome }).where('id', 'in', ids).where(isBetter).compile();
      yield db.updateTable('handoffs').set({ outcome }).where('conversation_id', 'in', ids).where(isBetter).compile();
    }
  }

  #addingFlaws(runs: readonly NewRunRow[]): Promise<Statements> {
    const rows = runs.flatMap(({ id, tool_id, flaws = [] }) => flaws.map((mark) => ({ id, tool_id, mark })));
    return Array.fromAsync(inBatches(rows), (some) => this.#db.insertInto('run_flaws').values(some).compile());
  }

  /** A tree that is stored already adds nothing to the total. */
  #addingSnapshot(snapshot: SnapshotRow): Statements {
    const db = this.#db;
    const stored = db.selectFrom('snapshots').select('hash').where('hash', '=', snapshot.hash);
    return [
      db
        .updateTable('history_size')
        .set((eb) => ({ bytes: eb('bytes', '+', snapshot.size) }))
        .where((eb) => eb.not(eb.exists(stored)))
        .compile(),
      db
        .insertInto('snapshots')
        .values(snapshot)
        .onConflict((conflict) => conflict.doNothing())
        .compile(),
    ];
  }
}
