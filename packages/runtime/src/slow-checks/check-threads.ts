import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Checked } from '@optree/engine';
import { OperationError, Shares } from '@optree/tree';
import type { CheckRequest } from './worker.ts';

const MAX_THREADS = 8;
const MAX_WAITING = 1000;
const MAX_WAITING_EACH = 200;
/** A thread that is this far behind takes no further check. */
const MAX_LAG_MS = 1000;
const IDLE_MS = 10_000;

interface Thread {
  worker: Worker;
  waiting: { since: number; resolve(checked: Checked): void }[];
  idle: NodeJS.Timeout;
}

function refused(reason: string): OperationError {
  return new OperationError('no_capacity', { reason });
}

/** Checks arguments away from the event loop, on a thread for each owner that needs one. */
export class CheckThreads {
  readonly #threads = new Map<string, Thread>();
  readonly #shares = new Shares(MAX_WAITING, MAX_WAITING_EACH);

  check(owner: string, request: CheckRequest): Checked | Promise<Checked> {
    const thread = this.#threads.get(owner) ?? this.#start(owner);
    if (!thread) return refused(`${MAX_THREADS} other tools are checking arguments against slow schemas`);
    const now = performance.now();
    if (!this.#shares.hasRoom(owner) || now - (thread.waiting[0]?.since ?? now) > MAX_LAG_MS) {
      return refused('the tool has used its share of time for checking arguments, as a slow pattern in its schema can');
    }
    thread.worker.postMessage(request);
    thread.worker.ref();
    this.#shares.take(owner);
    return new Promise((resolve) => thread.waiting.push({ since: now, resolve }));
  }

  #start(owner: string): Thread | undefined {
    for (const other of this.#threads.keys()) if (this.#threads.size === MAX_THREADS) this.#endIfIdle(other);
    if (this.#threads.size === MAX_THREADS) return undefined;
    const worker = new Worker(createRequire(import.meta.url).resolve('#check-worker'), { execArgv: [] });
    const thread: Thread = { worker, waiting: [], idle: setTimeout(() => this.#endIfIdle(owner), IDLE_MS).unref() };
    const answer = (checked: Checked): void => {
      this.#shares.release(owner);
      thread.waiting.shift()?.resolve(checked);
      thread.idle.refresh();
      if (thread.waiting.length === 0) worker.unref();
    };
    worker.on('message', answer).on('error', ({ message }: Error) => {
      while (thread.waiting.length > 0) answer(refused(`the arguments could not be checked: ${message}`));
      this.#endIfIdle(owner);
    });
    worker.unref();
    this.#threads.set(owner, thread);
    return thread;
  }

  #endIfIdle(owner: string): void {
    const thread = this.#threads.get(owner);
    if (!thread || thread.waiting.length > 0) return;
    this.#threads.delete(owner);
    clearTimeout(thread.idle);
    void thread.worker.terminate();
  }
}
