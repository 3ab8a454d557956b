const WINDOW_MS = 60_000;
const MAX_FAILURES = 10;
const MAX_ADDRESSES = 10_000;

/** Counts failed sign-ins by address. Only a wrong key is checked against it, so a right key is never locked out. */
export class SignInLimit {
  readonly #failures = new Map<string, number>();
  #windowEnd = 0;

  /** Notes a failure, and says whether the address has had too many this minute. */
  fail(address: string, now: number): boolean {
    if (now >= this.#windowEnd) {
      this.#failures.clear();
      this.#windowEnd = now + WINDOW_MS;
    }
    if (!this.#failures.has(address) && this.#failures.size >= MAX_ADDRESSES) return true;
    const failures = (this.#failures.get(address) ?? 0) + 1;
    this.#failures.set(address, failures);
    return failures > MAX_FAILURES;
  }
}
