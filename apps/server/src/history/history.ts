import { setTimeout as sleep } from 'node:timers/promises';
import type { ResponseOf, RunInfo, RunSummary, RunsQuery, TimelineEntry } from '@optree/client';
import { withKeptDefaults } from '@optree/runtime';
import { type FrozenTree, withoutServerFields } from '@optree/tree';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { writeBeforeReads } from '../common/before-reads.ts';
import { every } from '../common/every.ts';
import { HistoryCipher } from '../crypto/history-cipher.ts';
import { NumberKeys } from '../crypto/number-keys.ts';
import { HttpError, notFound } from '../http/errors.ts';
import type { Caller } from '../http/request.ts';
import type { Page, Paging, StoreOf } from '../store/index.ts';
import type { MarkFilter } from './mark-queries.ts';
import { prune, type Retention } from './prune.ts';
import type { Queries } from './queries.ts';
import { RunQueue } from './run-queue.ts';
import { type NewRun, rowOf, snapshotOf } from './run-row.ts';
import { resultOf, type StoredRun } from './stored-run.ts';
import { type StoredSummary, summaryOf } from './summary.ts';
import { entryOf } from './timeline.ts';
import type { RunRow, SnapshotRow } from './write-queries.ts';

const CACHED_TREES = 16;
const PRUNE_MS = 10_000;
/** How long another server may take to write a run that it has answered. */
const PEER_WRITE = { tries: 15, everyMs: 100 };

/** Past runs: encrypted, written in batches off the request path, readable at once, and pruned by age and size. */
export class History {
  /** Resolves once a list would show the runs that have ended on this server. Never rejects. */
  readonly caughtUp = writeBeforeReads(
    () => this.#queue.length > 0,
    () => this.flush(),
  );
  readonly #store: StoreOf<Queries>;
  readonly #cipher: HistoryCipher;
  readonly #numbers: NumberKeys;
  readonly #log: Logger;
  readonly #queue: RunQueue;
  /** A timeline reads many runs of a few versions, and a version never changes. */
  readonly #versionTrees = new LRUCache<string, FrozenTree, RunRow>({
    max: CACHED_TREES,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: { tool_id, version } }) =>
      (await this.#store.tools.versions.get(tool_id, version ?? 0))?.frozen.tool,
  });
  readonly #stopPruning: () => Promise<void>;

  constructor(
    store: StoreOf<Queries>,
    encryptionKey: Buffer,
    log: Logger,
    retention: () => Retention | Promise<Retention>,
  ) {
    this.#store = store;
    this.#cipher = new HistoryCipher(encryptionKey);
    this.#numbers = new NumberKeys(encryptionKey);
    this.#log = log;
    this.#queue = new RunQueue(store.runs, log);
    this.#stopPruning = every(
      PRUNE_MS,
      async (stopped) => prune(store, await retention(), stopped),
      (err) => log.warn({ err }, 'Could not prune the run history'),
    );
  }

  /** How many runs wait to be written, and how many were dropped. */
  get stats(): { queued: number; dropped: number } {
    return { queued: this.#queue.length, dropped: this.#queue.dropped };
  }

  /** A promise that a new run of this tool must await, while too many of the tool's runs are waiting to be stored. */
  backlogOf(toolId: string): Promise<void> | undefined {
    return this.#queue.catchUp(toolId);
  }

  /** A failure in `describe` counts as a dropped run. `replaces` is set when a run's background steps end. */
  add(describe: () => NewRun, replaces = false): void {
    try {
      const run = describe();
      const snapshot = typeof run.tree === 'number' ? undefined : snapshotOf(this.#cipher, run.tree);
      this.#queue.push({ row: rowOf(this.#cipher, this.#numbers, run, snapshot), snapshot, replaces });
    } catch (err) {
      this.#queue.dropped++;
      this.#log.error({ err }, 'Could not pack a run for the history');
    }
  }

  async get(id: string): Promise<StoredRun | undefined> {
    const queued = this.#queue.find(id);
    const { runs } = this.#store;
    const [row] = queued ? await runs.notErased([queued.row]) : [await runs.get(id)];
    const tree = row && (await this.#treeOf(row, queued?.snapshot));
    if (!tree) return undefined;
    const record: Omit<StoredRun, 'summary' | 'tree'> = JSON.parse(row.json);
    return { summary: this.#withError(summaryOf(row)), tree, ...record };
  }

  /** A run as the API shows it. Throws a 404, or a 409 if it is among those that are `running`. */
  async read(
    _caller: Caller,
    id: string,
    running: () => Promise<RunInfo[]>,
  ): Promise<ResponseOf<'GET /v1/runs/{run}'>> {
    let run = await this.get(id);
    if (!run && (await running()).some(({ run_id }) => run_id === id)) throw new HttpError('run_not_ended');
    for (let tries = this.#store.bus.shared ? PEER_WRITE.tries : 0; !run && tries > 0; tries--) {
      await sleep(PEER_WRITE.everyMs);
      run = await this.get(id);
    }
    if (!run) throw notFound('run', id);
    const { summary, tree, hook, outcomes_only } = run;
    const operations = withKeptDefaults(tree);
    return { ...summary, ...resultOf(run), hook, outcomes_only, ...withoutServerFields({ operations }) };
  }

  /** Newest first. */
  async list(_caller: Caller, { human_phone_number: typed, ...filter }: RunsQuery): Promise<Page<RunSummary>> {
    await this.caughtUp();
    const numbers = typed === undefined ? undefined : await this.#numbers.searched(typed);
    const { items, has_more } = await this.#store.runSearch.list({ ...filter, numbers });
    return { items: items.map((summary) => this.#withError(summary)), has_more };
  }

  /** Newest first. */
  async listMarked(filter: MarkFilter): Promise<Page<RunSummary>> {
    await this.caughtUp();
    const { items, has_more } = await this.#store.runSearch.marked(filter);
    return { items: items.map((summary) => this.#withError(summary)), has_more };
  }

  /** A conversation's runs, oldest first. They are read one at a time, so that live calls get their turn between. */
  async timeline(conversation_id: string, paging: Paging): Promise<Page<TimelineEntry>> {
    await this.caughtUp();
    const { items: summaries, has_more } = await this.#store.runSearch.list(
      { conversation_id, mode: 'live', ...paging },
      'asc',
    );
    const items: TimelineEntry[] = [];
    for (const { run_id } of summaries) {
      const run = await this.get(run_id);
      if (run) items.push(entryOf(run));
    }
    return { items, has_more };
  }

  /** Tries to write the runs that have ended on this server. Never rejects. */
  flush(): Promise<void> {
    return this.#queue.flush();
  }

  /** Writes what is queued. Call it before closing the store. */
  async close(): Promise<void> {
    await this.#stopPruning();
    await this.#queue.close();
  }

  #withError(summary: StoredSummary): RunSummary {
    return { ...summary, error: summary.error && this.#cipher.decrypt<string>(summary.run_id, 'error', summary.error) };
  }

  async #treeOf(row: RunRow, queued: SnapshotRow | undefined): Promise<FrozenTree | undefined> {
    if (row.snapshot === null) return this.#versionTrees.fetch(`${row.tool_id} ${row.version}`, { context: row });
    const snapshot = queued ?? (await this.#store.runs.snapshot(row.snapshot));
    return snapshot && this.#cipher.decrypt<FrozenTree>(snapshot.hash, 'tree', snapshot.tree);
  }
}
