import { isIP } from 'node:net';
import type { HttpPort, HttpRequest, HttpResponse } from '@optree/tree';
import type { Dispatcher } from 'undici';
import { isPublicAddress } from './addresses.ts';
import { createAgent } from './agent.ts';
import { Exchange } from './exchange.ts';
import { cancelled, refusal } from './failures.ts';
import { checkedLookup, type Resolver, systemResolver } from './lookup.ts';
import { checkMethod, wireHeaders } from './request-head.ts';
import { parseTarget, type Target } from './target.ts';

export interface EgressOptions {
  /** Asked on every request, with a lower-case `host:port` whose default port is filled in. */
  isAllowedHost(hostPort: string): boolean;
  lookup?: Resolver;
}

/** The one HTTP client of `http` operations and scripts. It reaches public addresses and allowed hosts only. */
export class Egress implements HttpPort {
  readonly #isAllowedHost: EgressOptions['isAllowedHost'];
  // Two pools, so that a socket opened to an allowed host is out of reach the moment the host leaves the list.
  readonly #guarded: Dispatcher;
  readonly #allowed: Dispatcher;

  constructor({ isAllowedHost, lookup = systemResolver }: EgressOptions) {
    this.#isAllowedHost = isAllowedHost;
    this.#guarded = createAgent(checkedLookup(lookup, isPublicAddress));
    this.#allowed = createAgent(checkedLookup(lookup, () => true));
  }

  async send({ method, url, headers, body, timeoutMs }: HttpRequest, signal: AbortSignal): Promise<HttpResponse> {
    if (signal.aborted) throw cancelled();
    const target = parseTarget(url);
    checkMethod(method);
    const { origin, path, authorization } = target;
    const request = { origin, path, method, headers: wireHeaders(headers, authorization), body };
    const agent = this.#agentFor(target);
    const exchange = new Exchange(target, timeoutMs, signal);
    agent.dispatch(request, exchange);
    return await exchange.response;
  }

  /** Drops every connection, failing any request still under way. */
  async close(): Promise<void> {
    await Promise.all([this.#guarded.destroy(), this.#allowed.destroy()]);
  }

  #agentFor(target: Target): Dispatcher {
    if (this.#isAllowedHost(target.hostPort)) return this.#allowed;
    // A socket dials an IP address without asking its `lookup`.
    if (isIP(target.hostname) && !isPublicAddress(target.hostname)) throw refusal(target);
    return this.#guarded;
  }
}
