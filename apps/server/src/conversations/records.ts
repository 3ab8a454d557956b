import type { LiveInput } from '@optree/tree';
import { LRUCache } from 'lru-cache';
import { notFound } from '../http/errors.ts';
import { decrypt, encrypt } from '../secrets/cipher.ts';
import type { ConversationRow } from '../store/conversations.ts';
import { newId, type Store } from '../store/index.ts';
import type { Memory } from './memory.ts';

export interface ConversationRecord extends Omit<ConversationRow, 'state'>, Memory {
  /** The version that it entered, so that the tools which its model was told of stay as they were. */
  agent: { id: string; version: number };
  /** Whether somebody has taken on running that agent's `on_exit`. */
  exited: boolean;
  /** Whether a web page has ever connected. */
  hasPage: boolean;
  call: Omit<LiveInput, 'arguments' | 'userdata'>;
}

/** The fields to change, or `undefined` to write nothing. It may be asked again if another server wrote first. */
export type Change = (current: ConversationRecord) => Partial<ConversationRecord> | undefined;

const CACHE_BYTES = 8_000_000;

/** Conversations as stored: encrypted, since `userdata` may hold credentials, and changed by compare-and-set. */
export class Records {
  readonly #store: Store;
  readonly #key: Buffer;
  /** Only for a lone server. Among several, the next call may arrive before the news of the last. */
  readonly #cache: LRUCache<string, ConversationRecord> | undefined;
  readonly #writes = new Map<string, Promise<unknown>>();

  constructor(store: Store, encryptionKey: Buffer) {
    this.#store = store;
    this.#key = encryptionKey;
    this.#cache = store.bus.shared ? undefined : new LRUCache({ maxSize: CACHE_BYTES });
  }

  async create(fields: Pick<ConversationRecord, 'agent' | 'call' | 'userdata'>): Promise<ConversationRecord> {
    const fresh = { revision: 1, active_at: Date.now(), ended_at: null, exited: false, hasPage: false };
    const record = { id: newId(), ...fresh, hidden: [], masked: {}, ...fields };
    const row = this.#seal(record);
    await this.#store.conversations.create(row);
    return this.#keep(record, row);
  }

  /** Throws a 404. */
  async get(id: string): Promise<ConversationRecord> {
    const known = this.#cache?.get(id);
    if (known) return known;
    const row = await this.#store.conversations.get(id);
    if (!row) throw notFound('conversation', id);
    const { state, ...columns } = row;
    return this.#keep({ ...columns, ...JSON.parse(decrypt(this.#key, id, state)) }, row);
  }

  /** Gives the record as `change` last saw it, and as it is now. This server's writes to one conversation queue up. */
  update(id: string, change: Change): Promise<{ before: ConversationRecord; after: ConversationRecord }> {
    const write = (this.#writes.get(id) ?? Promise.resolve()).then(() => this.#write(id, change));
    const done = write
      .catch(() => this.#cache?.delete(id))
      .then(() => this.#writes.get(id) === done && this.#writes.delete(id)) as Promise<unknown>;
    this.#writes.set(id, done);
    return write;
  }

  async #write(id: string, change: Change): Promise<{ before: ConversationRecord; after: ConversationRecord }> {
    for (;;) {
      const before = await this.get(id);
      const changes = change(before);
      if (!changes) return { before, after: before };
      const after = { ...before, ...changes, revision: before.revision + 1, active_at: Date.now() };
      const row = this.#seal(after);
      if (await this.#store.conversations.advance(row)) return { before, after: this.#keep(after, row) };
      this.#cache?.delete(id);
    }
  }

  #seal({ id, revision, active_at, ended_at, ...state }: ConversationRecord): ConversationRow {
    return { id, revision, active_at, ended_at, state: encrypt(this.#key, id, JSON.stringify(state)) };
  }

  /** An ended conversation is not kept, as it may be pruned at any time. */
  #keep(record: ConversationRecord, { id, state, ended_at }: ConversationRow): ConversationRecord {
    if (ended_at === null) this.#cache?.set(id, record, { size: state.length });
    else this.#cache?.delete(id);
    return record;
  }
}
