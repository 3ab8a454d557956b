// Finds any number of strings in one pass over a text, by rolling hashes (Rabin–Karp).
import type { Secret } from '@optree/tree';
import type { Budget } from './budget.ts';

/**
 * Where a needle is masked in the call's own data. A trace masks every needle wherever it is.
 * - `anywhere`: it cannot be there by chance.
 * - `alone`: where it is not part of a longer word.
 * - `answers`: the same, but only in what an API, a script or a page answered.
 * - `trace`: nowhere.
 */
export type Reach = 'anywhere' | 'alone' | 'answers' | 'trace';

export interface Needle {
  text: string;
  /** What stands in its place. */
  label: string;
  reach: Reach;
  /** Absent for a hidden value. */
  secret?: Secret | undefined;
  /** For a fragment: the value that it was cut from. A match grows for as long as the text agrees with that value. */
  cut?: { from: string; offset: number };
}

export interface Match {
  start: number;
  end: number;
  needle: Needle;
}

export const SHORTEST_NEEDLE = 3;
const LONG_NEEDLE = 8;
const BASE = 0x01000193;
const LOOKUP_COST = 8;
const MATCH_COST = 150;

/** Keeps a hash within the integers that V8 does not box. */
function small(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> 2;
}

function hashOf(text: string, length: number): number {
  let hash = 0;
  for (let at = 0; at < length; at++) hash = (Math.imul(hash, BASE) + text.charCodeAt(at)) | 0;
  return small(hash);
}

function powerOf(exponent: number): number {
  let power = 1;
  for (let left = exponent, square = BASE; left > 0; left >>>= 1, square = Math.imul(square, square)) {
    if (left & 1) power = Math.imul(power, square);
  }
  return power;
}

/** The hash of each prefix of the text that is being searched. Searches never overlap, so they share it. */
let prefixes = new Int32Array(1024);

function hashPrefixes(text: string): void {
  if (prefixes.length <= text.length) prefixes = new Int32Array(text.length + 1);
  for (let at = 0, hash = 0; at < text.length; at++) {
    hash = (Math.imul(hash, BASE) + text.charCodeAt(at)) | 0;
    prefixes[at + 1] = hash;
  }
}

function hashAt(start: number, length: number, power: number): number {
  return small((prefixes[start + length] as number) - Math.imul(prefixes[start] as number, power));
}

function grow(text: string, start: number, needle: Needle): Match {
  const match = { start, end: start + needle.text.length, needle };
  if (!needle.cut) return match;
  const { from, offset } = needle.cut;
  while (match.start > 0 && text[match.start - 1] === from[offset + match.start - start - 1]) match.start--;
  while (match.end < text.length && text[match.end] === from[offset + match.end - start]) match.end++;
  return match;
}

/** Needles of at least `headLength`. A position costs one lookup for each length that its head has, not each needle. */
class Table {
  readonly #headLength: number;
  readonly #headPower: number;
  readonly #lengthsByHead = new Map<number, number[]>();
  readonly #byHash = new Map<number, Needle[]>();
  /** Rules out most positions without a lookup. */
  #filter = new Uint8Array(64);

  constructor(headLength: number) {
    this.#headLength = headLength;
    this.#headPower = powerOf(headLength);
  }

  add(needle: Needle): void {
    const { text } = needle;
    const hash = hashOf(text, text.length);
    const alike = this.#byHash.get(hash);
    // Keys of one provider share their first characters, and one fragment is enough to find those.
    if (needle.cut && alike?.some((other) => other.cut && other.reach === needle.reach && other.text === text)) return;
    if (alike) alike.push(needle);
    else this.#byHash.set(hash, [needle]);

    const head = hashOf(text, this.#headLength);
    const lengths = this.#lengthsByHead.get(head);
    if (!lengths) this.#addHead(head, text.length);
    else if (!lengths.includes(text.length)) lengths.push(text.length);
  }

  #addHead(head: number, length: number): void {
    this.#lengthsByHead.set(head, [length]);
    const isFull = this.#lengthsByHead.size * 16 > this.#filter.length;
    if (isFull) this.#filter = new Uint8Array(this.#filter.length * 4);
    for (const each of isFull ? this.#lengthsByHead.keys() : [head]) this.#filter[this.#slot(each)] = 1;
  }

  #slot(head: number): number {
    return head >>> (Math.clz32(this.#filter.length) - 1);
  }

  find(text: string, matches: Match[], budget: Budget): void {
    let grownTo = 0;
    for (let start = 0; start + this.#headLength <= text.length; start++) {
      const head = hashAt(start, this.#headLength, this.#headPower);
      if (!this.#filter[this.#slot(head)]) continue;
      budget.spend(LOOKUP_COST);
      for (const length of this.#lengthsByHead.get(head) ?? []) {
        budget.spend(LOOKUP_COST);
        if (start + length > text.length) continue;
        for (const needle of this.#byHash.get(hashAt(start, length, powerOf(length))) ?? []) {
          if (needle.cut && start + length <= grownTo) continue;
          budget.spend(length + LOOKUP_COST);
          if (!text.startsWith(needle.text, start)) continue;
          const match = grow(text, start, needle);
          budget.spend(MATCH_COST + match.end - match.start);
          if (needle.cut) grownTo = match.end;
          matches.push(match);
        }
      }
    }
  }
}

export class Needles {
  shortest = Number.POSITIVE_INFINITY;
  longest = 0;
  #short: Table | undefined;
  #long: Table | undefined;

  constructor(needles: Iterable<Needle> = []) {
    for (const needle of needles) this.add(needle);
  }

  add(needle: Needle): void {
    const { length } = needle.text;
    if (length < SHORTEST_NEEDLE) return;
    if (length < LONG_NEEDLE) this.#short ??= new Table(SHORTEST_NEEDLE);
    else this.#long ??= new Table(LONG_NEEDLE);
    (length < LONG_NEEDLE ? this.#short : this.#long)?.add(needle);
    this.shortest = Math.min(this.shortest, length);
    this.longest = Math.max(this.longest, length);
  }

  /** Every match of every set, overlapping ones too. */
  static find(sets: readonly Needles[], text: string, budget: Budget): Match[] {
    const matches: Match[] = [];
    hashPrefixes(text);
    for (const set of sets) {
      if (text.length < set.shortest) continue;
      budget.spend(text.length);
      set.#long?.find(text, matches, budget);
      set.#short?.find(text, matches, budget);
    }
    return matches;
  }
}
