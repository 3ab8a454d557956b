import { clockVars } from '@optree/tree';

/** What a clock on the wall reads at an instant, as a `datetime-local` input spells it. */
export function wallTime(instant: string, timeZone: string): string {
  const epochMs = Date.parse(instant);
  return Number.isNaN(epochMs) ? '' : clockVars(epochMs, timeZone).now.slice(0, 16);
}

/** The instant at which a zone's clocks read `wall`, with that zone's offset. */
export function instantOf(wall: string, timeZone: string): string | undefined {
  const asUtc = Date.parse(`${wall}Z`);
  if (Number.isNaN(asUtc)) return undefined;
  const offsetAt = (epochMs: number): string => clockVars(epochMs, timeZone).now.slice(-6);
  // The first offset may be from the wrong side of a change to summer time.
  const guess = Date.parse(`${wall}${offsetAt(asUtc)}`);
  return clockVars(Date.parse(`${wall}${offsetAt(guess)}`), timeZone).now;
}
