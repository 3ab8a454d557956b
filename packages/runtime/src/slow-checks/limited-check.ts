import { setFlagsFromString } from 'node:v8';
import { type Checked, compileArgumentCheck, type LimitedCheck } from '@optree/engine';
import type { JsonObject } from '@optree/tree';
import { CheckThreads } from './check-threads.ts';
import { withinTimeLimit } from './time-limit.ts';

// With this flag V8 hands a match that backtracks too much to its linear-time engine, on every thread.
// That engine takes no lookahead, backreference or large count, so those need the time limits below.
setFlagsFromString('--enable-experimental-regexp-engine-on-excessive-backtracks');

/** The keywords that can take more than linear time. */
const MAY_BE_SLOW = /"(?:pattern|patternProperties|format|uniqueItems|\$ref|\$dynamicRef)":/;
/** A check that is this quick costs no more than the rest of its request, so it is not counted. */
const FREE_MS = 1;
/** An owner's slower checks may hold the event loop this long at once, and for this part of the time. */
const BURST_MS = 20;
const LOOP_SHARE = 0.005;

// These two are shared by the whole process, as the event loop is.
const threads = new CheckThreads();
/** When each owner that has run slow checks will have its whole burst again. */
const restoredAt = new Map<string, number>();

/** Checks on the event loop while the owner has time left there, and otherwise on a thread. */
export function compileLimitedCheck(schema: JsonObject): LimitedCheck {
  const check = compileArgumentCheck(schema);
  const schemaJson = JSON.stringify(schema);
  if (!MAY_BE_SLOW.test(schemaJson)) return check;
  return (sent, owner) => {
    const now = performance.now();
    const restored = Math.max(now, restoredAt.get(owner) ?? 0);
    const leftMs = Math.floor(BURST_MS - (restored - now) * LOOP_SHARE);
    let checked: Checked | undefined;
    if (leftMs >= BURST_MS / 2) {
      let tookMs = leftMs;
      // Timed from inside, so that the wait for the thread that enforces the limit is not counted.
      checked = withinTimeLimit(leftMs, () => {
        const started = performance.now();
        const result = check(sent);
        tookMs = performance.now() - started;
        return result;
      });
      if (tookMs > FREE_MS) restoredAt.set(owner, restored + tookMs / LOOP_SHARE);
      else if (restored === now) restoredAt.delete(owner);
    }
    return checked ?? threads.check(owner, { schemaJson, sent });
  };
}
