import type { LogLevel } from '@optree/tree';
import ivm from 'isolated-vm';
import type { Told } from '../isolate/host.ts';
import { pinClock } from '../isolate/pin-clock.ts';
import type { ChildLimits, Ending, FetchedMessage, FromChild, RunMessage } from '../protocol.ts';
import type { Installer } from './installer.ts';

export interface RunListener {
  send(message: FromChild): void;
  end(ending: Ending): void;
}

/** isolated-vm copies out only errors and primitives. For anything else, it gives a paragraph about itself. */
function rejectionText(reason: unknown): string {
  const text = String(reason);
  return `Unhandled rejection: ${text.includes('within isolated-vm') ? 'an object that is not an Error' : text}`;
}

/**
 * One isolate, set up before its script arrives and never used for another.
 * The script runs on a thread of its own, which leaves this one free to watch memory and the parent.
 */
export class ScriptRun {
  readonly #limits: ChildLimits;
  readonly #isolate: ivm.Isolate;
  readonly #context: ivm.Context;
  readonly #entry: ivm.Reference;
  /** Gone once the run is over, so that nothing late can be taken for the next script's. */
  #listener: RunListener | null;
  #textLimit = 0;
  #lines = 0;
  #droppedInside = 0;
  #entered = 0;
  #ending: Ending | null = null;

  constructor(limits: ChildLimits, install: Installer, listener: RunListener) {
    this.#limits = limits;
    this.#listener = listener;
    this.#isolate = new ivm.Isolate({
      memoryLimit: limits.scriptMemoryBytes / 2 ** 20,
      onCatastrophicError: () => this.#listener?.end({ type: 'out_of_memory' }),
      onUnhandledRejection: (reason) => this.#log('error', rejectionText(reason)),
    });
    this.#context = this.#isolate.createContextSync();
    this.#entry = install(this.#isolate, this.#context, (kind, ...values) => this.#heard[kind](...values));
  }

  get logsDropped(): number {
    return this.#droppedInside + Math.max(0, this.#lines - this.#limits.logLines);
  }

  start({ code, inputJson, now, textLimit }: RunMessage): void {
    this.#textLimit = textLimit;
    if (now !== null) this.#context.evalSync(`(${pinClock})(${now})`);
    void this.#enter(['run', code, inputJson, textLimit]);
  }

  answerFetch({ id, answer }: FetchedMessage): void {
    if (!this.#ending) void this.#enter(['fetched', id, JSON.stringify(answer)]);
  }

  dispose(): void {
    this.#listener = null;
    this.#entry.release();
    this.#context.release();
    this.#isolate.dispose();
  }

  /** The run ends only once the isolate is at rest, by when its stray rejections have been reported. */
  async #enter(values: (string | number)[]): Promise<void> {
    this.#entered++;
    try {
      await this.#entry.apply(undefined, values);
    } catch (error) {
      if (!this.#isolate.isDisposed) throw error;
      this.#ending = { type: 'out_of_memory' };
    }
    if (--this.#entered === 0 && this.#ending) this.#listener?.end(this.#ending);
  }

  readonly #heard: { [Kind in keyof Told]: (...values: Told[Kind]) => void } = {
    log: (level, text) => this.#log(level as LogLevel, text),
    dropped: (count) => {
      this.#droppedInside = count;
    },
    fetch: (id, json) => this.#listener?.send({ ...JSON.parse(json), type: 'fetch', id }),
    returned: (dropped, json) => {
      const fits = Buffer.byteLength(json) <= this.#limits.scriptResultBytes;
      this.#settle(dropped, fits ? { type: 'returned', json } : { type: 'result_too_large' });
    },
    threw: (dropped, message, stack, line, lastLinesJson) => {
      this.#settle(dropped, {
        type: 'threw',
        message,
        stack,
        line: line || null,
        lastLines: JSON.parse(lastLinesJson),
      });
    },
    result_too_large: (dropped) => this.#settle(dropped, { type: 'result_too_large' }),
  };

  #settle(dropped: number, ending: Ending): void {
    this.#droppedInside = dropped;
    this.#ending = ending;
    // V8 can also resume a script on its own, as it does for a `FinalizationRegistry`.
    if (this.#entered === 0) this.#listener?.end(ending);
  }

  #log(level: LogLevel, text: string): void {
    if (++this.#lines > this.#limits.logLines) return;
    this.#listener?.send({ type: 'log', level, text: text.slice(0, this.#textLimit) });
  }
}
