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
  readonly #log: Logger;
  readonly #unpacked: { describe(): NewRun; replaces: boolean }[] = [];
  readonly #queue: RunQueue;
  readonly #stopPruning: () => Promise<void>;

  constructor(store: Store, log: Logger, retention: () => Retention | Promise<Retention>) {
    this.#store = store;
    this.#log = log;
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

  /** `describe` is called only once the caller has been answered, since packing a trace takes time. */
  add(describe: () => NewRun, replaces = false): void {
    if (this.#unpacked.push({ describe, replaces }) === 1) setImmediate(() => this.#pack());
  }

  /** For a run that was added before its background steps ended. */
  replace(describe: () => NewRun): void {
    this.add(describe, true);
  }

  async get(id: string): Promise<StoredRun | undefined> {
    this.#pack();
    const queued = this.#queue.find(id);
    const row = queued?.row ?? (await this.#store.runs.get(id));
    const operations = row && (await this.#treeOf(row, queued?.snapshot));
    return operations && { summary: summaryOf(row), input: JSON.parse(row.input), operations, trace: row.trace };
  }

  /** Newest first. */
  async list(query: RunFilter & Paging): Promise<Page<RunSummary>> {
    this.#pack();
    await this.#queue.flush();
    return this.#store.runs.list(query);
  }

  /** Writes what is queued. Call it before closing the store. */
  async close(): Promise<void> {
    await this.#stopPruning();
    this.#pack();
    await this.#queue.close();
  }

  #pack(): void {
    for (const { describe, replaces } of this.#unpacked.splice(0)) {
      try {
        const run = describe();
        const snapshot = typeof run.tree === 'number' ? undefined : snapshotOf(run.tree);
        this.#queue.push({ row: rowOf(run, snapshot), snapshot, replaces });
      } catch (err) {
        this.#queue.dropped++;
        this.#log.error({ err }, 'Could not pack a run for the history');
      }
    }
  }

  async #treeOf(row: RunRow, queued: SnapshotRow | undefined): Promise<Operation[] | undefined> {
    if (queued) return JSON.parse(queued.operations);
    if (row.snapshot !== null) return this.#store.runs.snapshot(row.snapshot);
    return (await this.#store.tools.versions.get(row.tool_id, row.version ?? 0))?.frozen.tool.operations;
  }
}
