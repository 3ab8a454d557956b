import { type ClientRequest, Agent as HttpAgent, request } from 'node:http';
import { Agent as HttpsAgent, type RequestOptions } from 'node:https';
import type { Socket } from 'node:net';
import { cancelled } from './failures.ts';

/**
 * How long a connection may have been idle for a request to go out on it, if the API did not say how long it keeps one.
 * A `GET` can be sent again should the API close it meanwhile. No other request can, so it takes a fresh one sooner.
 */
const IDLE_MS = { repeatable: 4000, once: 500 };
/** Subtracted from the time in the API's `Keep-Alive` header, to allow for network delay. */
const KEEP_ALIVE_MARGIN_MS = 2000;
const LONGEST_IDLE_MS = 60_000;
/** How long one of a name's addresses gets before it is dropped for the next. Node's 250 ms is too short for a far API. */
const ADDRESS_TIMEOUT_MS = 2000;

const AGENT_OPTIONS = {
  keepAlive: true,
  scheduling: 'lifo',
  maxFreeSockets: Number.POSITIVE_INFINITY,
  timeout: LONGEST_IDLE_MS,
  autoSelectFamilyAttemptTimeout: ADDRESS_TIMEOUT_MS,
} as const;

/** Whether a request may go out on a connection that has been idle for a while, only briefly, or not at all. */
export type Reuse = keyof typeof IDLE_MS | 'never';

/** A pool of keep-alive connections that hands out none that the API has likely closed. */
export class Connections {
  readonly #http = new HttpAgent(AGENT_OPTIONS);
  readonly #https = new HttpsAgent(AGENT_OPTIONS);
  readonly #idle = new WeakMap<Socket, { since: number; promisedMs: number | undefined }>();
  #isClosed = false;

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Gives a request its connection. Nothing is written until the request's `end`. */
  open(options: RequestOptions, reuse: Reuse): ClientRequest {
    if (this.#isClosed) throw cancelled();
    const agent = options.protocol === 'https:' ? this.#https : this.#http;
    const free = agent.freeSockets[agent.getName(options)] ?? [];
    // The agent reuses the newest free socket. If that one is too old, all the others are too.
    const newest = free.at(-1);
    if (newest && !this.#isUsable(newest, reuse)) for (const socket of free) socket.destroy();
    return request({ ...options, agent });
  }

  /** Notes that an answer on this connection has ended. `keepAlive` is its header of that name. */
  markIdle(socket: Socket, keepAlive = ''): void {
    const seconds = /\btimeout=(\d+)/i.exec(keepAlive)?.[1];
    const promisedMs = seconds === undefined ? undefined : Number(seconds) * 1000 - KEEP_ALIVE_MARGIN_MS;
    this.#idle.set(socket, { since: performance.now(), promisedMs });
  }

  close(): void {
    this.#isClosed = true;
    this.#http.destroy();
    this.#https.destroy();
  }

  #isUsable(socket: Socket, reuse: Reuse): boolean {
    const idle = this.#idle.get(socket);
    if (!idle || reuse === 'never' || !socket.writable) return false;
    return performance.now() - idle.since < (idle.promisedMs ?? IDLE_MS[reuse]);
  }
}
