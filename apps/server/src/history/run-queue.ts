import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { StoreUnavailableError } from '../store/errors.ts';
import type { RunRow, RunStore, SnapshotRow } from '../store/runs.ts';

export interface QueuedRun {
  row: RunRow;
  snapshot: SnapshotRow | undefined;
  /** Whether the database may already hold a run with its id. */
  replaces: boolean;
}

export const MAX_QUEUED_BYTES = 32 * 1024 * 1024;
const BATCH_BYTES = 1024 * 1024;
const WRITE_MS = 100;
const RETRY_MS = 1000;
const CATCH_UP_MS = 1000;

function bytesOf({ row, snapshot }: QueuedRun): number {
  return row.size + (snapshot?.size ?? 0);
}

/** Runs on their way to the database. While it is away they wait here, and past the bound new ones are dropped. */
export class RunQueue {
  /** How many runs were never stored. */
  dropped = 0;
  readonly #store: Pick<RunStore, 'write'>;
  readonly #log: Logger;
  readonly #runs: QueuedRun[] = [];
  #bytes = 0;
  #reported = 0;
  #failing = false;
  #timer: NodeJS.Timeout | undefined;
  #writing: Promise<void> = Promise.resolve();
  #catchingUp: Promise<void> | undefined;

  constructor(store: Pick<RunStore, 'write'>, log: Logger) {
    this.#store = store;
    this.#log = log;
  }

  get length(): number {
    return this.#runs.length;
  }

  push(run: QueuedRun): void {
    if (this.#bytes >= MAX_QUEUED_BYTES) {
      this.dropped++;
      return;
    }
    const fillsBatch = this.#bytes < BATCH_BYTES && this.#bytes + bytesOf(run) >= BATCH_BYTES;
    this.#runs.push(run);
    this.#bytes += bytesOf(run);
    if (fillsBatch && !this.#failing) void this.flush();
    else this.#flushIn(WRITE_MS);
  }

  /**
   * What a new run should wait for, if runs are coming faster than a working database takes them.
   * A database that stalls holds them up only once, and only briefly.
   */
  catchUp(): Promise<void> | undefined {
    if (this.#failing || this.#bytes < MAX_QUEUED_BYTES / 4) return undefined;
    this.#catchingUp ??= Promise.race([
      this.flush().then(() => {
        this.#catchingUp = undefined;
      }),
      sleep(CATCH_UP_MS, undefined, { ref: false }),
    ]);
    return this.#catchingUp;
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

  #flushIn(ms: number): void {
    this.#timer ??= setTimeout(() => void this.flush(), ms).unref();
  }

  async #drain(): Promise<void> {
    for (let left = this.length; left > 0; ) {
      const batch = this.#nextBatch();
      if (!(await this.#write(batch))) break;
      for (const run of this.#runs.splice(0, batch.length)) this.#bytes -= bytesOf(run);
      left -= batch.length;
    }
    if (this.dropped > this.#reported) {
      this.#log.error({ runs: this.dropped - this.#reported }, 'Runs were left out of the history');
      this.#reported = this.dropped;
    }
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.length > 0) this.#flushIn(this.#failing ? RETRY_MS : this.#bytes < BATCH_BYTES ? WRITE_MS : 0);
  }

  #nextBatch(): QueuedRun[] {
    let bytes = 0;
    const last = this.#runs.findIndex((run) => {
      bytes += bytesOf(run);
      return bytes >= BATCH_BYTES;
    });
    return this.#runs.slice(0, last < 0 ? undefined : last + 1);
  }

  /** Gives whether the batch is done with. One that the database refuses on its merits would never go through. */
  async #write(batch: QueuedRun[]): Promise<boolean> {
    const replaced = batch.filter((run) => run.replaces).map(({ row }) => row.id);
    const rows = batch.map(({ row }) => row);
    const latest = replaced.length > 0 ? [...new Map(rows.map((row) => [row.id, row])).values()] : rows;
    const snapshots = new Map(batch.flatMap(({ snapshot }) => (snapshot ? [[snapshot.hash, snapshot] as const] : [])));
    try {
      await this.#store.write(latest, [...snapshots.values()], replaced);
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.#log.error({ err: error }, 'Could not write the run history');
      this.#failing = error instanceof StoreUnavailableError;
      // The commit may have gone through with only its answer lost.
      for (const run of batch) run.replaces = true;
      if (!this.#failing) this.dropped += batch.length;
    }
    return !this.#failing;
  }
}
