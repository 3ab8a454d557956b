/** Runs the jobs of each key one after another. */
export class KeyedQueue {
  readonly #last = new Map<string, Promise<void>>();

  add<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    const result = this.settled(key).then(job);
    const forget = (): void => {
      if (this.#last.get(key) === done) this.#last.delete(key);
    };
    const done: Promise<void> = result.then(forget, forget);
    this.#last.set(key, done);
    return result;
  }

  /** Resolves when the jobs that are now queued for a key have ended. */
  settled(key: string): Promise<void> {
    return this.#last.get(key) ?? Promise.resolve();
  }
}
