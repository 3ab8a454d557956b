import { type Json, type JsonObject, jsonBytes, megabytes, OperationError, type Store, setOwn } from '@optree/tree';

export interface Entry {
  key: string;
  value: Json;
  /** The size of the value's JSON. */
  bytes: number;
}

/** `tooldata` or `userdata`, with a running total of its size so that a write costs only what it writes. */
export class DataStore {
  readonly data: JsonObject;
  readonly #name: Store;
  readonly #limit: number;
  /** What each key written in this run adds to the JSON: its name, its value and their punctuation. */
  readonly #written = new Map<string, number>();
  #total: number | undefined;

  constructor(name: Store, limit: number, initial?: JsonObject | null) {
    this.data = { ...initial };
    this.#name = name;
    this.#limit = limit;
  }

  get writtenKeys(): string[] {
    return [...this.#written.keys()];
  }

  #sizeOf(key: string): number {
    return (
      this.#written.get(key) ?? (Object.hasOwn(this.data, key) ? key.length + 4 + jsonBytes(this.data[key] as Json) : 0)
    );
  }

  /** Fails unless all of these, which have different keys, would fit. */
  expect(entries: readonly Entry[]): void {
    this.#total ??= Object.keys(this.data).length === 0 ? 1 : jsonBytes(this.data);
    let total = this.#total;
    for (const { key, bytes } of entries) total += key.length + 4 + bytes - this.#sizeOf(key);
    if (total > this.#limit)
      throw new OperationError('store_too_large', { store: this.#name, limit: megabytes(this.#limit) });
  }

  /** Call `expect` first. */
  set({ key, value, bytes }: Entry): void {
    const size = key.length + 4 + bytes;
    this.#total = (this.#total ?? 0) + size - this.#sizeOf(key);
    this.#written.set(key, size);
    setOwn(this.data, key, value);
  }
}
