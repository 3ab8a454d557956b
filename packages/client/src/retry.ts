import { ApiError } from './api-error.ts';
import { SilenceError } from './silence.ts';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 3000;
const ATTEMPTS = 5;

/** Whether the same request may succeed later. */
export function isTransient(error: unknown): boolean {
  return !(error instanceof ApiError) || error.status === 429 || error.status >= 500;
}

/** Waits longer after each failure, and unevenly, so that a server's clients do not all come back at once. */
export function backOff(failures: number): Promise<void> {
  const longest = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
  return new Promise((resolve) => setTimeout(resolve, (longest * (1 + Math.random())) / 2));
}

/** Only for a request that is safe to repeat. Gives up after a second or so: a caller is waiting. */
export async function retrying<Result>(request: () => Promise<Result>): Promise<Result> {
  for (let failures = 0; ; failures++) {
    try {
      return await request();
    } catch (error) {
      // A silence has already kept the caller waiting for too long.
      if (failures + 1 === ATTEMPTS || !isTransient(error) || error instanceof SilenceError) throw error;
      await backOff(failures);
    }
  }
}
