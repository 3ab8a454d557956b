import type { LookupAddress } from 'node:dns';
import { LIMITS, OperationError, Shares } from '@optree/tree';
import type { Resolver } from './resolver.ts';

/** Each lookup holds a socket. One tool's share lets a script send all its requests at once, each to another host. */
const MOST_LOOKUPS = 1000;
const MOST_FOR_A_TOOL = LIMITS.scriptFetches;

/** The lookups under way. Requests that need the same name wait for one answer, and each tool may start only its share. */
export class Lookups {
  readonly #resolve: Resolver;
  readonly #pending = new Map<string, Promise<LookupAddress[]>>();
  readonly #shares = new Shares(MOST_LOOKUPS, MOST_FOR_A_TOOL);

  constructor(resolve: Resolver) {
    this.#resolve = resolve;
  }

  async addressesOf(hostname: string, owner: string): Promise<LookupAddress[]> {
    const pending = this.#pending.get(hostname);
    if (pending) return pending;
    if (!this.#shares.hasRoom(owner)) throw this.#refusal(hostname, owner);
    const lookup = this.#resolve(hostname);
    this.#shares.take(owner);
    this.#pending.set(hostname, lookup);
    try {
      return await lookup;
    } finally {
      this.#pending.delete(hostname);
      this.#shares.release(owner);
    }
  }

  #refusal(hostname: string, owner: string): OperationError {
    const held = this.#shares.heldBy(owner);
    const reason =
      held === 0
        ? `other tools have filled the limit of ${MOST_LOOKUPS} name lookups`
        : `this tool has used its share of name lookups (${held} are waiting for DNS)`;
    return new OperationError('no_lookup_capacity', { hostname, reason });
  }
}
