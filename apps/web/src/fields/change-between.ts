/** The least change that turns one text into another, so that the cursor and the scroll position stay. */
export function changeBetween(old: string, next: string): { from: number; to: number; insert: string } {
  // A change never begins or ends between the two halves of a character.
  const splitsPair = (at: number): boolean => (old.codePointAt(at - 1) ?? 0) > 0xffff;
  const shorter = Math.min(old.length, next.length);
  let [from, tail] = [0, 0];
  while (from < shorter && old[from] === next[from]) from++;
  if (splitsPair(from)) from--;
  while (tail < shorter - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  if (splitsPair(old.length - tail)) tail--;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}
