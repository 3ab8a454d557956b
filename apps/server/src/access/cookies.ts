import { parse, serialize } from 'hono/utils/cookie';
import { Signer } from '../crypto/signer.ts';

export const COOKIE_LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

export interface Cookie {
  sessionId: string;
  keyHash: string;
}

/** The editor's signed cookie: a session's id, a key's hash and an expiry. Revoking the key ends the session. */
export class Cookies {
  readonly #signer: Signer;
  readonly #name: string;

  constructor(encryptionKey: Buffer) {
    this.#signer = new Signer(encryptionKey, 'cookie');
    // Browsers share cookies between ports, so two workspaces on one host need two names.
    this.#name = `optree_${this.#signer.signature('name').slice(0, 8)}`;
  }

  /** Returns the `Set-Cookie` header that signs a browser in. */
  issue({ sessionId, keyHash }: Cookie, secure: boolean, now: number): string {
    const value = this.#signer.sign(`${sessionId}.${keyHash}.${now + COOKIE_LIFETIME_MS}`);
    return this.#header(value, COOKIE_LIFETIME_MS / 1000, secure);
  }

  /** Returns the `Set-Cookie` header that signs a browser out. */
  clear(): string {
    return this.#header('', 0, false);
  }

  /** The cookie in a `Cookie` header, if it is genuine and has not expired. */
  read(header: string, now: number): Cookie | undefined {
    const [sessionId = '', keyHash = '', expiry] =
      this.#signer.verify(parse(header, this.#name)[this.#name] ?? '')?.split('.') ?? [];
    return now < Number(expiry) ? { sessionId, keyHash } : undefined;
  }

  #header(value: string, maxAge: number, secure: boolean): string {
    return serialize(this.#name, value, { httpOnly: true, sameSite: 'Strict', path: '/', maxAge, secure });
  }
}
