import { OperationError } from '@optree/tree';
import { cancelled, failure } from './outcomes.ts';
import type { Job } from './sandbox-process.ts';

/** One owner's scripts that wait for a process, in order. It fails those that time out or are cancelled. */
export class JobQueue {
  /** Each job, with when it came and the function that takes it off the queue. */
  readonly #jobs = new Map<Job, { since: number; leave(): void }>();
  readonly #maxWaitMs: number;
  readonly #onEmpty: () => void;
  #movedAt = performance.now();

  constructor(maxWaitMs: number, onEmpty: () => void) {
    this.#maxWaitMs = maxWaitMs;
    this.#onEmpty = onEmpty;
  }

  get size(): number {
    return this.#jobs.size;
  }

  get longestWaitMs(): number {
    const [first] = this.#jobs.values();
    return first ? performance.now() - first.since : 0;
  }

  /** How long it is since a job was taken. */
  get stillMs(): number {
    return performance.now() - this.#movedAt;
  }

  add(job: Job): void {
    const leave = (): void => {
      this.#jobs.delete(job);
      clearTimeout(timer);
      job.signal.removeEventListener('abort', cancel);
      if (this.size === 0) this.#onEmpty();
    };
    const cancel = (): void => {
      leave();
      job.resolve(cancelled());
    };
    const timer = setTimeout(() => {
      leave();
      job.resolve(failure(new OperationError('sandbox_busy', { waited_ms: this.#maxWaitMs })));
    }, this.#maxWaitMs);
    job.signal.addEventListener('abort', cancel);
    this.#jobs.set(job, { since: performance.now(), leave });
  }

  take(): Job | undefined {
    const [job, place] = this.#jobs.entries().next().value ?? [];
    this.#movedAt = performance.now();
    place?.leave();
    return job;
  }
}
