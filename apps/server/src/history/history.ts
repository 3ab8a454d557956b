import type { JsonObject, Operation } from '@optree/tree';
import type { Logger } from 'pino';
import { every } from '../every.ts';
import type { Page, Paging, RunFilter, RunSummary, Store } from '../store/index.ts';
import { type RunRow, type SnapshotRow, summaryOf } from '../store/runs.ts';
import { prune, type Retention } from './prune.ts';
import { RunQueue } from './run-queue.ts';
import { type NewRun, rowOf, snapshotOf } from './run-row.ts';

/** `unpackResult(operations, trace)` gives its result. */
export interface StoredRun {
  summary: RunSummary;
  input: JsonObject;
  operations: Operation[];
  trace: string;
}

const PRUNE_MS = 10_000;

/** Past runs: written in batches off the request path, readable at once, and pruned by age and size. */
export class History {
  readonly #store: Store;
  readonly #queue: RunQueue;
  readonly #stopPruning: () => Promise<void>;

  constructor(store: Store, log: Logger, retention: () => Retention | Promise<Retention>) {
    this.#store = store;
    this.#queue = new RunQueue(store.runs, log);
    this.#stopPruning = every(
      PRUNE_MS,
      async (stopped) => prune(store, await retention(), stopped),
      (err) => log.warn({ err }, 'Could not prune the run history'),
    );
  }

  /** How many runs wait to be written, and how many never were. */
  get stats(): { queued: number; dropped: number } {
    return { queued: this.#queue.length, dropped: this.#queue.dropped };
  }

  /** Set while runs have got too far ahead of their history. */
  get backlog(): Promise<void> | undefined {
    return this.#queue.catchUp();
  }

  add(run: NewRun): void {
    this.#push(run, false);
  }

  /** For a run that was added before its background steps ended. */
  replace(run: NewRun): void {
    this.#push(run, true);
  }

  async get(id: string): Promise<StoredRun | undefined> {
    const queued = this.#queue.find(id);
    const row = queued?.row ?? (await this.#store.runs.get(id));
    const operations = row && (await this.#treeOf(row, queued?.snapshot));
    return operations && { summary: summaryOf(row), input: JSON.parse(row.input), operations, trace: row.trace };
  }

  /** Newest first. */
  async list(query: RunFilter & Paging): Promise<Page<RunSummary>> {
    await this.#queue.flush();
    return this.#store.runs.list(query);
  }

  /** Writes what is queued. Call it before closing the store. */
  async close(): Promise<void> {
    await this.#stopPruning();
    await this.#queue.close();
  }

  #push(run: NewRun, replaces: boolean): void {
    const snapshot = typeof run.tree === 'number' ? undefined : snapshotOf(run.tree);
    this.#queue.push({ row: rowOf(run, snapshot), snapshot, replaces });
  }

  async #treeOf(row: RunRow, queued: SnapshotRow | undefined): Promise<Operation[] | undefined> {
    if (queued) return JSON.parse(queued.operations);
    if (row.snapshot !== null) return this.#store.runs.snapshot(row.snapshot);
    return (await this.#store.tools.versions.get(row.tool_id, row.version ?? 0))?.frozen.tool.operations;
  }
}
