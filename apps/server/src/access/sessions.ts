import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { COOKIE_LIFETIME_MS, type Cookie, Cookies } from './cookies.ts';
import type { Store } from './queries.ts';

/** The editor's sessions. Only sign-outs are stored, so an admin can still sign in when the disk is full. */
export class Sessions {
  readonly #store: Store;
  readonly #cookies: Cookies;

  constructor(store: Store, encryptionKey: Buffer) {
    this.#store = store;
    this.#cookies = new Cookies(encryptionKey);
  }

  /** Queries the database each time, so that a sign-out takes effect on every server at once. */
  async find(headers: IncomingHttpHeaders): Promise<Cookie | undefined> {
    const cookie = this.#cookies.read(headers.cookie ?? '', Date.now());
    return cookie && !(await this.#store.keys.hasSessionEnded(cookie.sessionId)) ? cookie : undefined;
  }

  /** Returns a `Set-Cookie` header. Signing in again keeps the session, so that signing out ends both cookies. */
  async start(headers: IncomingHttpHeaders, keyHash: string): Promise<string> {
    const sessionId = (await this.find(headers))?.sessionId ?? randomUUID();
    return this.#cookies.issue({ sessionId, keyHash }, headers.origin?.startsWith('https:') === true, Date.now());
  }

  /** Returns a `Set-Cookie` header. */
  async end(headers: IncomingHttpHeaders): Promise<string> {
    const session = await this.find(headers);
    if (session) await this.#store.keys.endSession(session.sessionId, Date.now() + COOKIE_LIFETIME_MS);
    return this.#cookies.clear();
  }
}
