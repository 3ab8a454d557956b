import { createHmac, hkdfSync } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { decryptBytes, encryptToBytes } from './cipher.ts';

/** Only migrations read a `record`. */
type Column = 'block' | 'error' | 'record' | 'tree';

/** The run ids of about five hours start with the same six characters. */
const ID_PREFIX_LENGTH = 6;

/**
 * Encrypts the history's columns. AES-GCM is safe for 2³² values under one key, which a busy workspace could
 * pass, so the key is derived from the start of the row's id.
 */
export class HistoryCipher {
  readonly #keys: LRUCache<string, Buffer>;

  constructor(encryptionKey: Buffer) {
    this.#keys = new LRUCache<string, Buffer>({
      max: 256,
      memoMethod: (label) => Buffer.from(hkdfSync('sha256', encryptionKey, '', `history ${label}`, 32)),
    });
  }

  encrypt(id: string, column: Column, value: unknown): Uint8Array {
    return this.encryptBytes(id, column, Buffer.from(JSON.stringify(value)));
  }

  decrypt<Value>(id: string, column: Column, bytes: Uint8Array): Value {
    return JSON.parse(this.decryptBytes(id, column, bytes).toString());
  }

  encryptBytes(id: string, column: Column, bytes: Uint8Array): Uint8Array {
    return encryptToBytes(this.#keyOf(id), `${column} ${id}`, bytes);
  }

  decryptBytes(id: string, column: Column, bytes: Uint8Array): Buffer {
    return decryptBytes(this.#keyOf(id), `${column} ${id}`, bytes);
  }

  /** Equal values get one id. The hash is keyed, so that a guess at the value cannot be checked against it. */
  idOf(value: unknown): string {
    return createHmac('sha256', this.#keys.memo('content ids')).update(JSON.stringify(value)).digest('base64url');
  }

  #keyOf(id: string): Buffer {
    return this.#keys.memo(id.slice(0, ID_PREFIX_LENGTH));
  }
}
