import { distance } from 'fastest-levenshtein';

const LONGEST_NAME = 200;

function simplified(name: string): string {
  return name.toLowerCase().replaceAll(/[_-]/g, '');
}

/** The name that `name` was most likely meant to be, if any is close enough to suggest. */
export function nearest(name: string, names: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const typed = simplified(name);
  let best: string | undefined;
  let bound = Math.floor((typed.length + 2) / 3) + (typed.length > 2 ? 1 : 0);
  for (const candidate of names) {
    if (candidate === name || candidate.length > LONGEST_NAME) continue;
    const edits = distance(typed, simplified(candidate));
    if (edits < bound) [best, bound] = [candidate, edits];
  }
  return best;
}
