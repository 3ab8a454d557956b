import { setTimeout as sleep } from 'node:timers/promises';
import { HttpError } from './errors.ts';

/** `run` starts runs. `urgent` ends runs or reports on them, so it is taken even while the server drains. */
export type Work = 'run' | 'urgent' | 'other';

const POLL_MS = 10;
/** Limits the requests that are not running, such as those that wait for the database. Runs are limited by tool. */
const REQUESTS_PER_RUN = 10;

/** Takes requests while there is room for them, and refuses the rest at once. */
export class Admission {
  readonly #maxRequests: number;
  readonly #runsInFlight: () => number;
  readonly #open: Record<Work, number> = { run: 0, urgent: 0, other: 0 };
  #draining = false;
  /** How many requests were turned away for lack of room. */
  overloads = 0;

  /** `runsInFlight` also counts the runs that have answered and still have background steps. */
  constructor(maxRuns: number, runsInFlight: () => number) {
    this.#maxRequests = REQUESTS_PER_RUN * maxRuns;
    this.#runsInFlight = runsInFlight;
  }

  /** Throws a 503 if there is no room. Otherwise the caller must later call `leave`. */
  enter(work: Work): void {
    if (work !== 'urgent') this.refuseIfDraining();
    if (work === 'run' && this.#open.run >= this.#maxRequests) {
      this.refuseFor(`it is at its limit of ${this.#maxRequests} open requests to start a run`);
    }
    this.#open[work]++;
  }

  leave(work: Work): void {
    this.#open[work]--;
  }

  /** Throws a 503 unless `reason` is `null`. */
  refuseFor(reason: string | null): void {
    if (reason === null) return;
    this.overloads++;
    throw new HttpError('overloaded', { reason });
  }

  refuseIfDraining(): void {
    if (this.#draining) throw new HttpError('shutting_down');
  }

  /** Stops taking requests, and returns whether all work ended in time. */
  async drain(ms: number): Promise<boolean> {
    this.#draining = true;
    const deadline = performance.now() + ms;
    while (this.#runsInFlight() > 0 || Object.values(this.#open).some((count) => count > 0)) {
      if (performance.now() >= deadline) return false;
      await sleep(POLL_MS);
    }
    return true;
  }
}
