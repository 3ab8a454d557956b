// Times what the page's main thread does, from Chromium's own trace.
import type { Browser, Page } from '@playwright/test';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds of the monotonic clock, which `process.hrtime` reads too. */
  ts: number;
  dur?: number;
  tdur?: number;
}

/** In milliseconds. */
export interface Cost {
  elapsed: number;
  /** How long the main thread was at work: script, style, layout and paint, but no waiting for the display. */
  busy: number;
  /** The same by the thread's own clock, which other processes do not move. */
  cpu: number;
}

/** What is on the page once an action has had its effect. */
export interface Sight {
  selector: string;
  text?: string;
}

const CATEGORIES = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];

function afterFrame(page: Page): Promise<unknown> {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/** Call it before the page loads, so that it hears each event before the editor does. */
export async function markInputs(page: Page): Promise<void> {
  await page.addInitScript(() => {
    for (const type of ['keydown', 'pointerdown', 'pointerup'])
      addEventListener(type, ({ timeStamp }) => performance.mark('input', { startTime: timeStamp }), true);
  });
}

/** Does `act`, and marks the moment that `sight` appears. */
export async function until(page: Page, sight: Sight, act: () => unknown): Promise<void> {
  const watch = await page.evaluateHandle(({ selector, text = '' }) => {
    const isThere = (): boolean =>
      Array.from(document.querySelectorAll(selector)).some(({ textContent }) => textContent.includes(text));
    if (isThere()) throw new Error(`${selector} "${text}" is there before the action.`);
    const { promise: seen, resolve, reject } = Promise.withResolvers<void>();
    const timer = setTimeout(() => reject(new Error(`${selector} "${text}" never appeared.`)), 30_000);
    new MutationObserver((_, observer) => {
      if (!isThere()) return;
      performance.mark('shown');
      observer.disconnect();
      clearTimeout(timer);
      requestAnimationFrame(() => setTimeout(resolve));
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    return { seen };
  }, sight);
  // Playwright's own script runs on the main thread too, so it is over before the action starts.
  await Promise.all([watch.evaluate(({ seen }) => seen), afterFrame(page).then(act)]);
}

export class Timeline {
  readonly #events: TraceEvent[];
  readonly #tasks: TraceEvent[];

  private constructor(all: TraceEvent[]) {
    const main = all.find(({ name }) => name === 'recording');
    this.#events = all.filter(({ pid, tid }) => pid === main?.pid && tid === main.tid).sort((a, b) => a.ts - b.ts);
    this.#tasks = this.#events.filter(({ name }) => name === 'RunTask');
  }

  static async of(page: Page, work: () => Promise<unknown>): Promise<Timeline> {
    const browser = page.context().browser() as Browser;
    await browser.startTracing(page, { categories: CATEGORIES });
    await page.evaluate(() => void performance.mark('recording'));
    await work();
    await afterFrame(page);
    return new Timeline(JSON.parse(`${await browser.stopTracing()}`).traceEvents);
  }

  #times(name: string): number[] {
    return this.#events.filter((event) => event.name === name).map(({ ts }) => ts);
  }

  /** The tasks from the one under way at `from`, to the one that commits the first frame after `shown`. */
  #cost(from: number, shown: number): Cost & { end: number } {
    const commit = this.#times('Commit').find((at) => at >= shown);
    if (commit === undefined) throw new Error('The trace has no frame after the change.');
    const tasks = this.#tasks.filter(({ ts, dur = 0 }) => ts + dur > from && ts <= commit);
    const sum = (key: 'dur' | 'tdur'): number => tasks.reduce((total, task) => total + (task[key] ?? 0), 0) / 1000;
    const end = Math.max(...tasks.map(({ ts, dur = 0 }) => ts + dur));
    return { end, elapsed: (end - from) / 1000, busy: sum('dur'), cpu: sum('tdur') };
  }

  /** One for each `until`, from the last input event or else from its time in `starts`. */
  responses(starts: number[] = this.#times('input')): Cost[] {
    return this.#times('shown').map((shown) => this.#cost(starts.findLast((at) => at <= shown) ?? Number.NaN, shown));
  }

  /** Every frame, with all the work since the one before. */
  frames(): Cost[] {
    let [from = 0] = this.#times('recording');
    return this.#times('Commit').map((commit) => {
      const { end, ...cost } = this.#cost(from, commit);
      from = end;
      return cost;
    });
  }
}
