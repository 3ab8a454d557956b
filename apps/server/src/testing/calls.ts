import { expect, onTestFinished, vi } from 'vitest';
import { CallQueries } from '../calls/queries.ts';

/** Gives the function that waits until a call has been merged into a running one. */
export function merges() {
  const merge = vi.spyOn(CallQueries.prototype, 'merge');
  onTestFinished(() => merge.mockRestore());
  return () => expect.poll(() => merge.mock.settledResults[0]?.value, { timeout: 20_000 }).toBe(true);
}
