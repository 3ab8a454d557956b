import { availableParallelism } from 'node:os';
import type { ScriptOutcome, ScriptPort, ScriptRequest } from '@optree/tree';
import { JobQueue } from './job-queue.ts';
import { cancelled, failure } from './outcomes.ts';
import { SandboxProcess, type Supervisor } from './sandbox-process.ts';

export interface PoolOptions {
  /** How many processes work on quick scripts at once. More would only take turns on the same cores. */
  cores?: number;
  maxProcesses?: number;
  maxQueued?: number;
  maxWaitMs?: number;
  /** How long a process other than the last may stay idle. */
  idleMs?: number;
}

export interface PoolStats {
  processes: number;
  busy: number;
  queued: number;
}

/** Runs each script in a fresh isolate, alone in a child process that is killed if the script oversteps. */
export class SandboxPool implements ScriptPort {
  readonly #cores: number;
  readonly #maxProcesses: number;
  readonly #idleMs: number;
  readonly #queue: JobQueue;
  readonly #processes = new Set<SandboxProcess>();
  /** Longest idle first. */
  #idle: { process: SandboxProcess; since: number }[] = [];
  #shrinkTimer: NodeJS.Timeout | null = null;
  #closed = false;

  constructor({
    cores = availableParallelism(),
    maxProcesses = Math.max(32, 2 * cores),
    maxQueued = 1000,
    maxWaitMs = 10_000,
    idleMs = 5000,
  }: PoolOptions = {}) {
    this.#cores = cores;
    this.#maxProcesses = maxProcesses;
    this.#idleMs = idleMs;
    this.#queue = new JobQueue(maxQueued, maxWaitMs);
  }

  run(request: ScriptRequest, signal: AbortSignal): Promise<ScriptOutcome> {
    return new Promise((resolve) => {
      if (signal.aborted || this.#closed) return resolve(cancelled());
      // The process that came free last may still be preparing its next isolate. The rest are left to age.
      const [idle] = this.#idle.splice(Math.max(0, this.#idle.length - 2), 1);
      if (idle) return idle.process.run({ request, signal, resolve });
      this.#queue.add({ request, signal, resolve });
      this.#grow();
    });
  }

  /** Whether a further script of the owner would wait long for a process. */
  isBehind(_owner: string): boolean {
    return this.#queue.size >= 256;
  }

  /** Starts a process ahead of the first script. */
  warm(): void {
    if (this.#processes.size === 0 && !this.#closed) this.#spawn();
  }

  stats(): PoolStats {
    return {
      processes: this.#processes.size,
      busy: this.#count((process) => process.isBusy),
      queued: this.#queue.size,
    };
  }

  /** Cancels every script, and resolves once the processes have exited. */
  async close(): Promise<void> {
    this.#closed = true;
    while (this.#queue.size > 0) this.#queue.take()?.resolve(cancelled());
    await Promise.all([...this.#processes].map((process) => process.kill()));
  }

  readonly #supervisor: Supervisor = {
    onFree: (process) => {
      const job = this.#queue.take();
      if (job) return process.run(job);
      this.#idle.push({ process, since: performance.now() });
      this.#shrinkLater();
    },
    onStalled: () => this.#grow(),
    onGone: (process, startFailure) => {
      this.#processes.delete(process);
      this.#idle = this.#idle.filter((idle) => idle.process !== process);
      if (startFailure === null) this.warm();
      else this.#onStartFailure(startFailure);
      this.#grow();
    },
  };

  /** Each failed start costs one waiting script, so a sandbox that cannot start is not tried for ever. */
  #onStartFailure(cause: string): void {
    this.#queue.take()?.resolve(failure('platform', `the sandbox could not start a process: ${cause}`));
  }

  #grow(): void {
    while (
      this.#processes.size < this.#maxProcesses &&
      this.#count((process) => !process.isStalled) < this.#cores &&
      this.#count((process) => process.isStarting) < this.#queue.size
    ) {
      this.#spawn();
    }
  }

  #spawn(): void {
    try {
      this.#processes.add(new SandboxProcess(this.#supervisor));
    } catch (error) {
      this.#onStartFailure((error as Error).message);
    }
  }

  #shrinkLater(): void {
    const [oldest] = this.#idle;
    if (this.#shrinkTimer || !oldest || this.#processes.size < 2) return;
    const shrink = (): void => {
      if (this.#idle[0] === oldest && this.#processes.size > 1) void oldest.process.kill();
      this.#shrinkTimer = null;
      this.#shrinkLater();
    };
    this.#shrinkTimer = setTimeout(shrink, Math.max(0, oldest.since + this.#idleMs - performance.now())).unref();
  }

  #count(test: (process: SandboxProcess) => boolean): number {
    let count = 0;
    for (const process of this.#processes) if (test(process)) count++;
    return count;
  }
}
