import type { Logger } from 'pino';
import { StoreUnavailableError } from '../store/index.ts';
import type { RunQueries } from './queries.ts';
import type { NewRunRow, SnapshotRow } from './write-queries.ts';

export interface QueuedRun {
  row: NewRunRow;
  snapshot: SnapshotRow | undefined;
  /** Whether the database may already hold a run with its id. */
  replaces: boolean;
}

/** How much may be queued while the database is down. */
export const MAX_QUEUED_BYTES = 32 * 1024 * 1024;
/** How many bytes one tool may have queued before its new runs wait. */
export const TOOL_BACKLOG_BYTES = 8 * 1024 * 1024;
/** This much is written without waiting for the timer. */
const BATCH_BYTES = 1024 * 1024;
/** A batch has room for the runs that end before its write starts, so that they need no transaction of their own. */
const MOST_BATCH_BYTES = 2 * BATCH_BYTES;
const WRITE_MS = 100;
const RETRY_MS = 1000;
/** No run waits for a write that has taken this long. */
const SLOW_WRITE_MS = 1000;
/** A database that has not answered a write in this long counts as away. */
const SILENT_MS = 10_000;

function bytesOf({ row, snapshot }: QueuedRun): number {
  return row.plain_size + (snapshot?.size ?? 0);
}

/**
 * Runs that wait to be stored. While the database works none is dropped, and a tool that runs faster than it can be
 * stored is slowed down. While the database is down they stay here, and past the limit new ones are dropped.
 */
export class RunQueue {
  /** How many runs were never stored. */
  dropped = 0;
  readonly #store: Pick<RunQueries, 'write'>;
  readonly #log: Logger;
  readonly #runs: QueuedRun[] = [];
  /** By tool: the bytes that it has queued, and what its new runs wait for. */
  readonly #backlogs = new Map<string, { bytes: number; room?: PromiseWithResolvers<void> }>();
  #bytes = 0;
  #reported = 0;
  #database: 'working' | 'slow' | 'away' = 'working';
  #timer: NodeJS.Timeout | undefined;
  #writing: Promise<void> = Promise.resolve();

  constructor(store: Pick<RunQueries, 'write'>, log: Logger) {
    this.#store = store;
    this.#log = log;
  }

  get length(): number {
    return this.#runs.length;
  }

  push(run: QueuedRun): void {
    if (this.#database === 'away' && this.#bytes >= MAX_QUEUED_BYTES) {
      this.dropped++;
      return;
    }
    const fillsBatch = this.#bytes < BATCH_BYTES && this.#bytes + bytesOf(run) >= BATCH_BYTES;
    this.#runs.push(run);
    this.#count(run, bytesOf(run));
    if (fillsBatch && this.#database !== 'away') void this.flush();
    else this.#flushIn(WRITE_MS);
  }

  /** What a new run of this tool must wait for, if the tool's runs come faster than a working database takes them. */
  catchUp(toolId: string): Promise<void> | undefined {
    const backlog = this.#backlogs.get(toolId);
    if (!backlog || backlog.bytes < TOOL_BACKLOG_BYTES || this.#database !== 'working') return undefined;
    backlog.room ??= Promise.withResolvers();
    return backlog.room.promise;
  }

  find(id: string): QueuedRun | undefined {
    return this.#runs.findLast(({ row }) => row.id === id);
  }

  /** Tries to write all that is queued now. Never rejects. */
  flush(): Promise<void> {
    this.#writing = this.#writing.then(() => this.#drain());
    return this.#writing;
  }

  async close(): Promise<void> {
    await this.flush();
    clearTimeout(this.#timer);
    if (this.length > 0) this.#log.error({ runs: this.length }, 'Stopping with runs that could not be stored');
  }

  #count({ row }: QueuedRun, bytes: number): void {
    const backlog = this.#backlogs.get(row.tool_id) ?? { bytes: 0 };
    this.#bytes += bytes;
    backlog.bytes += bytes;
    if (backlog.bytes < TOOL_BACKLOG_BYTES) {
      backlog.room?.resolve();
      backlog.room = undefined;
    }
    if (backlog.bytes > 0) this.#backlogs.set(row.tool_id, backlog);
    else this.#backlogs.delete(row.tool_id);
  }

  /** A caller's answer matters more than its history, so runs stop waiting for a database that is in trouble. */
  #stopWaiting(database: 'slow' | 'away'): void {
    if (this.#database !== 'away') this.#database = database;
    for (const backlog of this.#backlogs.values()) {
      backlog.room?.resolve();
      backlog.room = undefined;
    }
  }

  #flushIn(ms: number): void {
    this.#timer ??= setTimeout(() => void this.flush(), ms).unref();
  }

  async #drain(): Promise<void> {
    for (let left = this.length; left > 0; ) {
      const batch = this.#nextBatch();
      if (!(await this.#write(batch))) break;
      for (const run of this.#runs.splice(0, batch.length)) this.#count(run, -bytesOf(run));
      left -= batch.length;
    }
    if (this.dropped > this.#reported) {
      this.#log.error({ runs: this.dropped - this.#reported }, 'Runs were left out of the history');
      this.#reported = this.dropped;
    }
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.length > 0) this.#flushIn(this.#database === 'away' ? RETRY_MS : this.#bytes < BATCH_BYTES ? WRITE_MS : 0);
  }

  #nextBatch(): QueuedRun[] {
    let bytes = 0;
    const last = this.#runs.findIndex((run) => {
      bytes += bytesOf(run);
      return bytes >= MOST_BATCH_BYTES;
    });
    return this.#runs.slice(0, last < 0 ? undefined : last + 1);
  }

  /** Returns false if the batch must be tried again. */
  async #write(batch: QueuedRun[]): Promise<boolean> {
    try {
      await this.#send(batch);
      this.#database = 'working';
      return true;
    } catch (error) {
      // The commit may have succeeded although its confirmation was lost.
      for (const run of batch) run.replaces = true;
      if (!(error instanceof StoreUnavailableError)) return this.#dropRefused(batch, error);
      if (this.#database !== 'away') this.#log.error({ err: error }, 'Could not write the run history');
      this.#stopWaiting('away');
      return false;
    }
  }

  /** Drops a run that the database rejects, since a retry would fail too. The rest of its batch is still written. */
  async #dropRefused(batch: QueuedRun[], error: unknown): Promise<boolean> {
    if (batch.length > 1) {
      const half = batch.length >> 1;
      return (await this.#write(batch.slice(0, half))) && this.#write(batch.slice(half));
    }
    this.#log.error({ err: error }, 'The database refused a run');
    this.dropped++;
    return true;
  }

  async #send(batch: QueuedRun[]): Promise<void> {
    const replaced = batch.filter((run) => run.replaces).map(({ row }) => row.id);
    const rows = batch.map(({ row }) => row);
    const latest = replaced.length > 0 ? [...new Map(rows.map((row) => [row.id, row])).values()] : rows;
    const snapshots = new Map(batch.flatMap(({ snapshot }) => (snapshot ? [[snapshot.hash, snapshot] as const] : [])));
    const timers = [
      setTimeout(() => this.#stopWaiting('slow'), SLOW_WRITE_MS),
      setTimeout(() => this.#stopWaiting('away'), SILENT_MS),
    ];
    try {
      await this.#store.write(latest, [...snapshots.values()], replaced);
    } finally {
      for (const timer of timers) clearTimeout(timer);
    }
  }
}
