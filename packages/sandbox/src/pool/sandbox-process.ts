import type { ChildProcess } from 'node:child_process';
import type { ScriptOutcome, ScriptRequest } from '@optree/tree';
import { codeOf } from '../compiled-js.ts';
import type { FetchedMessage, FromChild, ToChild } from '../protocol.ts';
import { cancelled, failure, outcomeOfCrash, outcomeOfEnding } from './outcomes.ts';
import { spawnChild } from './spawn-child.ts';

export interface Job {
  request: ScriptRequest;
  signal: AbortSignal;
  resolve(outcome: ScriptOutcome): void;
}

interface Running extends Job {
  deadline: NodeJS.Timeout;
  fetches: number;
  isLong: boolean;
  logsDropped: number;
}

export interface Supervisor {
  /** It can take a script: it has started, or finished its last. */
  onFree(process: SandboxProcess): void;
  onStalled(): void;
  /** It takes no more scripts. `startFailure` says why, if it never could. */
  onGone(process: SandboxProcess, startFailure: string | null): void;
}

/** The parent's side of one child process: it holds the deadline, and ends a script by killing the process. */
export class SandboxProcess {
  readonly #supervisor: Supervisor;
  readonly #child: ChildProcess;
  #phase: 'starting' | 'ready' | 'gone' = 'starting';
  #running: Running | null = null;

  constructor(supervisor: Supervisor) {
    this.#supervisor = supervisor;
    this.#child = spawnChild((cause) => {
      const startFailure = this.isStarting ? cause : null;
      this.#stop(outcomeOfCrash(cause, this.#running?.logsDropped ?? 0), startFailure);
    });
    this.#child.on('message', (message: FromChild) => this.#hear(message));
  }

  get isStarting(): boolean {
    return this.#phase === 'starting';
  }

  get isBusy(): boolean {
    return this.#running !== null;
  }

  /** Whether its script is waiting on `fetch` or has run long, so that it will not be free soon. */
  get isStalled(): boolean {
    return this.#running !== null && (this.#running.fetches > 0 || this.#running.isLong);
  }

  run({ request, signal, resolve }: Job): void {
    const { compiledJs, inputJson, now, textLimit, timeoutMs } = request;
    this.#send({ type: 'run', code: codeOf(compiledJs), inputJson, now, textLimit });
    // If this process was held up, the script's answer may be waiting to be read. Give it that one turn.
    const deadline = setTimeout(() => setImmediate(() => this.#expire(running)), timeoutMs);
    const running: Running = { request, signal, resolve, deadline, fetches: 0, isLong: false, logsDropped: 0 };
    this.#running = running;
    signal.addEventListener('abort', this.#cancel);
  }

  /** Cancels its script, if it has one. Resolves once the process has exited. */
  async kill(): Promise<void> {
    this.#cancel();
    const child = this.#child;
    if (child.exitCode !== null || child.signalCode !== null || child.pid === undefined) return;
    child.ref();
    await new Promise((resolve) => child.once('exit', resolve));
  }

  readonly #cancel = (): void => this.#stop(cancelled(this.#running?.logsDropped));

  #expire(running: Running): void {
    if (this.#running !== running) return;
    this.#stop(
      failure('timeout', `execution exceeded ${Math.round(running.request.timeoutMs)}ms`, running.logsDropped),
    );
  }

  #hear(message: FromChild): void {
    if (message.type === 'ready' && this.isStarting) {
      this.#phase = 'ready';
      this.#supervisor.onFree(this);
    }
    const running = this.#running;
    if (!running) return;
    if (message.type === 'log') {
      running.request.onLog(message.level, message.text);
    } else if (message.type === 'fetch') {
      void this.#fetch(running, message);
    } else if (message.type === 'still_running') {
      running.isLong = true;
      running.logsDropped = message.logsDropped;
      this.#supervisor.onStalled();
    } else if (message.type === 'ended') {
      const outcome = outcomeOfEnding(message.ending, running.request.compiledJs, message.logsDropped);
      if (message.spent) {
        this.#stop(outcome);
      } else {
        this.#finish(outcome);
        this.#supervisor.onFree(this);
      }
    }
  }

  async #fetch(running: Running, { id, method, url, headers, body }: FromChild & { type: 'fetch' }): Promise<void> {
    running.fetches++;
    this.#supervisor.onStalled();
    let answer: FetchedMessage['answer'];
    try {
      answer = await running.request.fetch({ method: method.toUpperCase(), url, headers, body });
    } catch (error) {
      answer = { error: (error as Error).message };
    }
    running.fetches--;
    if (this.#running === running) this.#send({ type: 'fetched', id, answer });
  }

  #send(message: ToChild): void {
    this.#child.send(message);
  }

  #finish(outcome: ScriptOutcome): void {
    const running = this.#running;
    if (!running) return;
    this.#running = null;
    clearTimeout(running.deadline);
    running.signal.removeEventListener('abort', this.#cancel);
    running.resolve(outcome);
  }

  #stop(outcome: ScriptOutcome, startFailure: string | null = null): void {
    if (this.#phase === 'gone') return;
    this.#phase = 'gone';
    this.#child.kill('SIGKILL');
    this.#finish(outcome);
    this.#supervisor.onGone(this, startFailure);
  }
}
