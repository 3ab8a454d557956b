import { createHmac, hkdfSync, timingSafeEqual } from 'node:crypto';

/** Signs text for one purpose, so that any server of the workspace can trust it with no look-up. */
export class Signer {
  readonly #key: Buffer;

  constructor(encryptionKey: Buffer, purpose: string) {
    this.#key = Buffer.from(hkdfSync('sha256', encryptionKey, '', purpose, 32));
  }

  signature(text: string): string {
    return createHmac('sha256', this.#key).update(text).digest('base64url');
  }

  sign(text: string): string {
    return `${text}.${this.signature(text)}`;
  }

  /** The text that was signed, if `token` is genuine. */
  verify(token: string): string | undefined {
    const text = token.slice(0, token.lastIndexOf('.'));
    const [given, expected] = [Buffer.from(token), Buffer.from(this.sign(text))];
    return given.length === expected.length && timingSafeEqual(given, expected) ? text : undefined;
  }
}
