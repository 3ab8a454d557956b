/** An owner may hold this many times what it leaves free. */
const HELD_PER_FREE = 2;

/**
 * Divides something scarce among owners, such as tools. An owner may hold twice what it leaves free: two thirds
 * if it is alone, and less as others take theirs. What is left is the reserve, from which an owner that holds
 * nothing is always served.
 */
export class Shares {
  readonly total: number;
  readonly #most: number;
  readonly #held = new Map<string, number>();
  #free: number;

  /** `most` is a further bound on what one owner holds. */
  constructor(total: number, most = total) {
    this.total = total;
    this.#most = most;
    this.#free = total;
  }

  heldBy(owner: string): number {
    return this.#held.get(owner) ?? 0;
  }

  hasRoom(owner: string, amount = 1): boolean {
    if (amount === 0) return true;
    const held = this.heldBy(owner);
    const left = this.#free - amount;
    return left >= 0 && (held === 0 || held + amount <= Math.min(this.#most, HELD_PER_FREE * left));
  }

  /** Ask `hasRoom` first. */
  take(owner: string, amount = 1): void {
    const held = this.heldBy(owner) + amount;
    this.#free -= amount;
    if (held === 0) this.#held.delete(owner);
    else this.#held.set(owner, held);
  }

  release(owner: string, amount = 1): void {
    this.take(owner, -amount);
  }
}
