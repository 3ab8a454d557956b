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
  #total: number | undefined;

  constructor(name: Store, limit: number, initial?: JsonObject | null) {
    this.data = { ...initial };
    this.#name = name;
    this.#limit = limit;
  }

  /** How much the JSON would grow. A new key also brings its name and its punctuation. */
  #growthBy({ key, bytes }: Entry): number {
    return Object.hasOwn(this.data, key) ? bytes - jsonBytes(this.data[key] as Json) : key.length + 4 + bytes;
  }

  /** The store's size once it holds these entries, which have different keys. Fails unless all of them would fit. */
  sizeWith(entries: readonly Entry[]): number {
    this.#total ??= Object.keys(this.data).length === 0 ? 1 : jsonBytes(this.data);
    let total = this.#total;
    for (const entry of entries) total += this.#growthBy(entry);
    if (total <= this.#limit) return total;
    throw new OperationError('store_too_large', { store: this.#name, limit: megabytes(this.#limit) });
  }

  /** Writes all of these entries, or none. */
  set(entries: readonly Entry[]): void {
    this.#total = this.sizeWith(entries);
    for (const { key, value } of entries) setOwn(this.data, key, value);
  }
}
