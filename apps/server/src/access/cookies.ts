import { parse, serialize } from 'hono/utils/cookie';
import { Signer } from './signer.ts';

const LIFETIME_SECONDS = 30 * 24 * 60 * 60;

/** The editor's cookie: a key's hash and an expiry, signed. It names its key, so revoking the key ends it. */
export class Cookies {
  readonly #signer: Signer;
  readonly #name: string;

  constructor(encryptionKey: Buffer) {
    this.#signer = new Signer(encryptionKey, 'cookie');
    // Browsers share cookies between ports, so two workspaces on one host need two names.
    this.#name = `optree_${this.#signer.signature('name').slice(0, 8)}`;
  }

  /** A `Set-Cookie` header. */
  issue(keyHash: string, secure: boolean, now: number): string {
    return this.#header(this.#signer.sign(`${keyHash}.${now + LIFETIME_SECONDS * 1000}`), LIFETIME_SECONDS, secure);
  }

  /** A `Set-Cookie` header. */
  clear(): string {
    return this.#header('', 0, false);
  }

  /** The key's hash, if a `Cookie` header holds a genuine cookie that has not expired. */
  read(header: string, now: number): string | undefined {
    const [keyHash, expiry] = this.#signer.verify(parse(header, this.#name)[this.#name] ?? '')?.split('.') ?? [];
    return now < Number(expiry) ? keyHash : undefined;
  }

  #header(value: string, maxAge: number, secure: boolean): string {
    return serialize(this.#name, value, { httpOnly: true, sameSite: 'Strict', path: '/', maxAge, secure });
  }
}
