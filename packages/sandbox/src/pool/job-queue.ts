import { cancelled, failure } from './outcomes.ts';
import type { Job } from './sandbox-process.ts';

/** Scripts that wait for a process, first come first served. It answers for those that give up waiting. */
export class JobQueue {
  /** Each job, with the function that takes it off the queue. */
  readonly #jobs = new Map<Job, () => void>();
  readonly #maxSize: number;
  readonly #maxWaitMs: number;

  constructor(maxSize: number, maxWaitMs: number) {
    this.#maxSize = maxSize;
    this.#maxWaitMs = maxWaitMs;
  }

  get size(): number {
    return this.#jobs.size;
  }

  add(job: Job): void {
    if (this.size >= this.#maxSize) {
      job.resolve(failure('platform', `the sandbox is busy: its limit of ${this.#maxSize} waiting scripts is reached`));
      return;
    }
    const leave = (): void => {
      this.#jobs.delete(job);
      clearTimeout(timer);
      job.signal.removeEventListener('abort', cancel);
    };
    const cancel = (): void => {
      leave();
      job.resolve(cancelled());
    };
    const timer = setTimeout(() => {
      leave();
      job.resolve(failure('platform', `the sandbox is busy: no process came free within ${this.#maxWaitMs}ms`));
    }, this.#maxWaitMs);
    job.signal.addEventListener('abort', cancel);
    this.#jobs.set(job, leave);
  }

  take(): Job | undefined {
    const [job, leave] = this.#jobs.entries().next().value ?? [];
    leave?.();
    return job;
  }
}
