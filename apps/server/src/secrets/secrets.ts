import type { NewSecret, SecretInfo } from '@optree/client';
import type { Secret } from '@optree/tree';
import { Cached } from '../cached.ts';
import { HttpError, notFound } from '../http/errors.ts';
import { CHANGES, type Store } from '../store/index.ts';
import { decrypt, encrypt } from './cipher.ts';

interface Entry {
  ciphertext: string;
  hosts: string[];
  /** Decrypted when a run first needs it. The runtime caches masking by this object, so it lasts until a change. */
  secret?: Secret;
}

const NONE: ReadonlyMap<string, Secret> = new Map();

export class Secrets {
  readonly #store: Store;
  readonly #key: Buffer;
  readonly #entries: Cached<Map<string, Entry>>;

  constructor(store: Store, encryptionKey: Buffer) {
    this.#store = store;
    this.#key = encryptionKey;
    this.#entries = new Cached(store.bus, CHANGES.secrets, async () => {
      const rows = await store.secrets.all();
      return new Map(
        rows.map(({ name, ciphertext, hosts }) => {
          const known = this.#entries.latest?.get(name);
          const unchanged = known?.ciphertext === ciphertext && known.hosts.join() === hosts.join();
          return [name, unchanged ? known : { ciphertext, hosts }];
        }),
      );
    });
  }

  /** The values of those among `names` that exist. */
  async load(names: readonly string[]): Promise<ReadonlyMap<string, Secret>> {
    if (names.length === 0) return NONE;
    const entries = await this.#entries.get();
    const secrets = new Map<string, Secret>();
    for (const name of names) {
      const entry = entries.get(name);
      if (!entry) continue;
      entry.secret ??= { name, value: decrypt(this.#key, name, entry.ciphertext), hosts: entry.hosts };
      secrets.set(name, entry.secret);
    }
    return secrets;
  }

  async has(name: string): Promise<boolean> {
    return (await this.#entries.get()).has(name);
  }

  put({ name, value, hosts }: NewSecret): Promise<SecretInfo> {
    return this.#store.secrets.put(name, encrypt(this.#key, name, value), hosts ?? undefined);
  }

  setHosts(id: string, hosts: string[]): Promise<SecretInfo> {
    return this.#store.transaction(async (tx) => {
      const row = (await tx.secrets.all()).find((secret) => secret.id === id);
      if (!row) throw notFound('secret', id);
      return tx.secrets.put(row.name, row.ciphertext, hosts);
    });
  }

  delete(id: string): Promise<void> {
    return this.#store.transaction(async (tx) => {
      const secret = await tx.secrets.get(id);
      if (!secret) throw notFound('secret', id);
      const tools = (await tx.secrets.usedBy(secret.name)).map(({ name }) => name).join(', ');
      if (tools) {
        throw new HttpError(409, `${secret.name} is used by the draft, live version or a pinned version of: ${tools}.`);
      }
      await tx.secrets.delete(id);
    });
  }
}
