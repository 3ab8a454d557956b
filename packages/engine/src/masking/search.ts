// Finds needles in a text, under whatever escapes it has.
import type { Budget } from './budget.ts';
import { type Match, Needles } from './needles.ts';
import { ESCAPE_DEPTH, escapedPosition, unescapeOnce } from './unescape.ts';

export interface Found extends Match {
  /** It is not part of a longer word, number, date or address. */
  isAlone: boolean;
}

const CONTEXT = 12;
const WORD_BEFORE = /[\p{L}\p{N}][-_.@/+']?$|[_@]$/u;
const WORD_AFTER = /^[-_.@/+]?[\p{L}\p{N}]|^[_@]/u;
/** A number goes on across spaces and punctuation in a phone number, an amount, a date and a street address. */
const NUMBER_BEFORE = /\d[ ,:)]{1,2}$|[$€£]$|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*,? $/;
const NUMBER_AFTER = /^[ ,:)]{1,2}\d|^ \p{Lu}/u;

export function standsAlone(text: string, start: number, end: number): boolean {
  const [before, after] = [text.slice(Math.max(start - CONTEXT, 0), start), text.slice(end, end + CONTEXT)];
  if (WORD_BEFORE.test(before) || WORD_AFTER.test(after)) return false;
  return /\D/.test(text.slice(start, end)) || !(NUMBER_BEFORE.test(before) || NUMBER_AFTER.test(after));
}

/** Positions are those of `text`. */
export function search(sets: readonly Needles[], text: string, budget: Budget, depth = ESCAPE_DEPTH): Found[] {
  if (!sets.some(({ shortest }) => text.length >= shortest)) return [];
  const matches = Needles.find(sets, text, budget);
  const found = matches.map((match) => ({ ...match, isAlone: standsAlone(text, match.start, match.end) }));
  const layer = depth > 0 ? unescapeOnce(text, budget) : undefined;
  if (!layer) return found;
  const inner = search(sets, layer.text, budget, depth - 1);
  if (inner.length === 0) return found;
  for (const match of inner) {
    match.start = escapedPosition(layer, match.start);
    match.end = escapedPosition(layer, match.end);
  }
  // The unescaped text knows a match's true neighbours: in `jane%40shop%2Ecom`, `shop` is not alone.
  const spans = new Set(inner.map(({ start, end }) => `${start} ${end}`));
  return found.filter(({ start, end }) => !spans.has(`${start} ${end}`)).concat(inner);
}
