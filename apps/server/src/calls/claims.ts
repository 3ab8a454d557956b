import { inBatches, StoreUnavailableError } from '../store/index.ts';
import type { CallQueries, Claim } from './queries.ts';

/** Well within the patience of a repeated hook. */
const REPORT_MS = 500;

/** The calls that this server has claimed. A write that fails now is tried again by `report`. */
export class Claims {
  readonly #calls: CallQueries;
  /** The time of each running call's last report, by its id. */
  readonly #running = new Map<string, number>();
  /** What the repeats of a call that is running here wait for, by its id. */
  readonly #ends = new Map<string, PromiseWithResolvers<void>>();
  readonly #unstored = new Map<string, [Claim, result: string]>();
  readonly #unreleased = new Set<string>();

  constructor(calls: CallQueries) {
    this.#calls = calls;
  }

  /** Whether any call's result has yet to be stored. */
  get hasUnfinished(): boolean {
    return this.#running.size > 0;
  }

  /** If the claim succeeds, the caller must later call `finish`, `release` or `abandon`. */
  async take(claim: Claim): Promise<Claim | undefined> {
    try {
      if (!(await this.#calls.claim(claim))) return undefined;
      this.#running.set(claim.id, Date.now());
      return claim;
    } catch (error) {
      // The claim may have been written although the query failed. Unless it is released, a retry would wait for it.
      this.#unreleased.add(claim.id);
      throw error;
    }
  }

  /** Resolves when a call that is running on this server has ended. Returns `undefined` for any other call. */
  ended(id: string): Promise<void> | undefined {
    if (!this.#running.has(id) || this.#unstored.has(id)) return undefined;
    const end = this.#ends.get(id) ?? Promise.withResolvers();
    this.#ends.set(id, end);
    return end.promise;
  }

  /** Never rejects: the tool has run, so its caller gets the result even if it has to be stored later. */
  async finish(claim: Claim, result: string): Promise<void> {
    try {
      await this.#calls.finish(claim, result);
      this.#running.delete(claim.id);
    } catch {
      this.#unstored.set(claim.id, [claim, result]);
    }
    this.#wake(claim.id);
  }

  /** Frees the claim of a call that was refused before anything ran. */
  async release({ id }: Claim): Promise<void> {
    this.#running.delete(id);
    await this.#calls.release([id]).catch(() => this.#unreleased.add(id));
    this.#wake(id);
  }

  /** Gives up a call that ran and has no result. Its repeats are answered as after a crash. */
  abandon({ id }: Claim): void {
    this.#running.delete(id);
    this.#wake(id);
  }

  #wake(id: string): void {
    this.#ends.get(id)?.resolve();
    this.#ends.delete(id);
  }

  /** Records which calls are still running on this server, and retries the writes that failed. */
  async report(): Promise<void> {
    const now = Date.now();
    const due = [...this.#running].flatMap(([id, reportedAt]) => (now - reportedAt > REPORT_MS ? id : []));
    for await (const ids of inBatches(due)) {
      await this.#calls.keepAlive(ids);
      for (const id of ids) if (this.#running.has(id)) this.#running.set(id, now);
    }
    for (const [claim, result] of this.#unstored.values()) {
      const failure = await this.#calls.finish(claim, result).catch((error: unknown) => error);
      if (failure instanceof StoreUnavailableError) throw failure;
      // Only an outage is retried. Any other failure, such as a deleted conversation, would happen again.
      this.#unstored.delete(claim.id);
      this.#running.delete(claim.id);
      if (failure) throw failure;
    }
    for await (const ids of inBatches([...this.#unreleased])) {
      await this.#calls.release(ids);
      for (const id of ids) this.#unreleased.delete(id);
    }
  }
}
