import type { Role, Session } from '@optree/client';
import { Cached } from '../cached.ts';
import { CHANGES, type Store } from '../store/index.ts';
import { hashKey } from './key-text.ts';

export interface Caller extends Session {
  keyHash: string;
}

/** Who each key belongs to. All are held in memory, so no key, right or wrong, costs a query. */
export class Keys {
  readonly #admin: Caller;
  readonly #stored: Cached<Map<string, Caller>>;

  constructor(store: Store, adminKey: string) {
    this.#admin = { name: 'Admin key', role: 'admin', keyHash: hashKey(adminKey) };
    this.#stored = new Cached(store.bus, CHANGES.keys, async () => {
      const keys = await store.keys.all();
      return new Map(keys.map(({ name, role, hash }) => [hash, { name, role: role as Role, keyHash: hash }]));
    });
  }

  async byHash(keyHash: string): Promise<Caller | undefined> {
    return keyHash === this.#admin.keyHash ? this.#admin : (await this.#stored.get()).get(keyHash);
  }

  byKey(key: string): Promise<Caller | undefined> {
    return this.byHash(hashKey(key));
  }
}
