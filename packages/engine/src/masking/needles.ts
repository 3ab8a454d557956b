import type { Secret } from '@optree/tree';

export interface Needle {
  text: string;
  /** What stands in its place. */
  label: string;
  /** Absent for a hidden credential. */
  secret?: Secret;
}

export interface Match {
  start: number;
  end: number;
  needle: Needle;
}

const TAIL = 4;
const FILTER_SIZE = 2048;

/** Each character leaves the 32 bits after four more have come in. */
function roll(hash: number, code: number): number {
  return (hash << 8) | (code & 0xff);
}

function slot(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> 21;
}

/** Finds any number of strings in one pass. They are indexed by their tails, because credentials share their prefixes. */
export class Needles {
  longest = 0;
  readonly #byTail = new Map<number, Needle[]>();
  readonly #filter = new Uint8Array(FILTER_SIZE);

  add(needle: Needle): void {
    const { text } = needle;
    if (text.length < TAIL) return;
    let hash = 0;
    for (let i = text.length - TAIL; i < text.length; i++) hash = roll(hash, text.charCodeAt(i));
    const bucket = this.#byTail.get(hash);
    if (bucket) bucket.push(needle);
    else this.#byTail.set(hash, [needle]);
    this.#filter[slot(hash)] = 1;
    this.longest = Math.max(this.longest, text.length);
  }

  /** Every match, overlapping ones too: by start, then the longest first, then in the order added. */
  find(text: string): Match[] {
    const matches: Match[] = [];
    for (let end = 1, hash = 0; end <= text.length; end++) {
      hash = roll(hash, text.charCodeAt(end - 1));
      if (!this.#filter[slot(hash)]) continue;
      for (const needle of this.#byTail.get(hash) ?? []) {
        if (text.endsWith(needle.text, end)) matches.push({ start: end - needle.text.length, end, needle });
      }
    }
    return matches.length > 1 ? matches.sort((a, b) => a.start - b.start || b.end - a.end) : matches;
  }
}
