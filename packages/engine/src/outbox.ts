/**
 * A run's events and console lines, in order. A script may yet send as a credential what an earlier line shows, so
 * while such a script is still to finish they wait here, and are masked only as they leave.
 */
export class Outbox {
  #isHolding: boolean;
  #held: (() => void)[] = [];

  constructor(isHolding: boolean) {
    this.#isHolding = isHolding;
  }

  /** A line that shows no data waits only for those before it. */
  send(deliver: () => void, showsData = true): void {
    if (this.#isHolding && (showsData || this.#held.length > 0)) this.#held.push(deliver);
    else deliver();
  }

  release(): void {
    if (!this.#isHolding) return;
    this.#isHolding = false;
    for (const deliver of this.#held.splice(0)) deliver();
  }
}
