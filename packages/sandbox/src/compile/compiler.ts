// oxc recurses on the native stack, where an overflow ends the whole process, and takes exponential time on some
// nested generics. So it runs in a process of its own, which also keeps its memory out of a server that only serves.
import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { type CompiledScript, refusedWhole, TOO_DEEP } from './compiled-script.ts';

const STACK_OVERFLOW_SIGNALS = ['SIGSEGV', 'SIGBUS', 'SIGABRT', 'SIGILL'];

export interface CompilerOptions {
  timeLimitMs?: number;
  /** How long its process is kept after the last script. */
  idleMs?: number;
}

/** Compiles one script at a time, so that a crash or a stall has one cause. It never keeps its caller's process alive. */
export class Compiler {
  readonly #timeLimitMs: number;
  readonly #idleMs: number;
  #child: ChildProcess | undefined;
  #idle: NodeJS.Timeout | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  constructor({ timeLimitMs = 20_000, idleMs = 30_000 }: CompilerOptions = {}) {
    this.#timeLimitMs = timeLimitMs;
    this.#idleMs = idleMs;
  }

  /** Rejects only if the compiler itself is broken. */
  compile(source: string): Promise<CompiledScript> {
    const compiled = this.#turn.then(() => this.#ask(source));
    this.#turn = compiled.catch(() => {});
    return compiled;
  }

  #start(): ChildProcess {
    const entry = createRequire(import.meta.url).resolve('#sandbox-compiler');
    const child = fork(entry, { execArgv: [], env: {}, stdio: ['ignore', 'ignore', 'inherit', 'ipc'], detached: true });
    // A failed spawn or send is followed by `close`.
    child.on('error', () => {}).on('exit', () => this.#forget(child));
    child.unref();
    child.channel?.unref();
    return child;
  }

  #forget(child: ChildProcess): void {
    child.kill('SIGKILL');
    if (this.#child === child) this.#child = undefined;
  }

  async #ask(source: string): Promise<CompiledScript> {
    clearTimeout(this.#idle);
    this.#child ??= this.#start();
    const child = this.#child;
    const { promise, resolve, reject } = Promise.withResolvers<CompiledScript>();
    const onClose = (code: number | null, signal: string | null): void => {
      this.#forget(child);
      if (STACK_OVERFLOW_SIGNALS.includes(signal ?? '')) resolve(refusedWhole(TOO_DEEP));
      else reject(new Error(`The compiler's process ended with ${signal ?? `exit code ${code}`}`));
    };
    const deadline = setTimeout(() => {
      this.#forget(child);
      resolve(refusedWhole(`compiling the script exceeds the limit of ${this.#timeLimitMs / 1000} s`));
    }, this.#timeLimitMs);
    child.on('message', resolve).on('close', onClose).send(source);
    try {
      return await promise;
    } finally {
      clearTimeout(deadline);
      child.off('message', resolve).off('close', onClose);
      this.#idle = setTimeout(() => this.#forget(child), this.#idleMs).unref();
    }
  }
}
