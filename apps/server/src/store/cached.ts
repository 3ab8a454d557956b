import { type Bus, MISSED, type Topic } from './bus.ts';

/** A value from the database, kept until it changes. A failed load is tried again by the next reader. */
export class Cached<Value> {
  readonly #load: () => Promise<Value>;
  #loading: Promise<Value> | undefined;
  #latest: Value | undefined;

  constructor(bus: Bus, topic: Topic<unknown>, load: () => Promise<Value>) {
    this.#load = load;
    for (const change of [topic, MISSED]) {
      bus.subscribe(change, () => {
        this.#loading = undefined;
      });
    }
  }

  /** The last value that was loaded, for a caller that cannot await. */
  get latest(): Value | undefined {
    return this.#latest;
  }

  get(): Promise<Value> {
    if (this.#loading) return this.#loading;
    const loading = this.#load();
    this.#loading = loading;
    loading.then(
      (value) => {
        if (this.#loading === loading) this.#latest = value;
      },
      () => {
        if (this.#loading === loading) this.#loading = undefined;
      },
    );
    return loading;
  }
}
