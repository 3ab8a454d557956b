import type { Role } from '@optree/client';
import type { Caller } from '../http/request.ts';
import { Cached } from '../store/index.ts';
import { hashKey } from './key-text.ts';
import { KEYS_CHANGED, type Store } from './queries.ts';

/** Who each key belongs to. All are held in memory, so no key, right or wrong, costs a query. */
export class Keys {
  readonly #admin: Caller;
  readonly #stored: Cached<Map<string, Caller>>;

  constructor(store: Store, adminKey: string) {
    this.#admin = { name: 'Admin key', role: 'admin', keyHash: hashKey(adminKey) };
    this.#stored = new Cached(store.bus, KEYS_CHANGED, async () => {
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
