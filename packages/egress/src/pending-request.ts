import type { IncomingMessage } from 'node:http';
import { type HttpResponse, setOwn } from '@optree/tree';
import { decodeBody, maxWireBytes, tooLarge } from './body.ts';
import { cancelled, explainFailure, timedOut } from './failures.ts';
import type { Connection } from './pool/connection.ts';
import type { Reuse } from './pool/idle-connections.ts';
import type { Origin } from './pool/origin.ts';
import type { Target } from './target.ts';

/** Takes an answer as it arrives, neither decoded nor limited in size. */
export interface Receiver {
  onHead(status: number, headers: Record<string, string>): void;
  onData(chunk: Buffer): void;
}

export interface Outgoing {
  target: Target;
  method: string;
  /** Names and values in turn. */
  headers: string[];
  isRepeatable: boolean;
  body: string | null;
  timeoutMs: number;
  /** The tool whose share of name lookups it uses. */
  owner: string;
  receiver?: Receiver | undefined;
}

/** Node's own `headers` drop the repeats of some names. */
function joinHeaders(raw: readonly string[]): Record<string, string> {
  const headers: Record<string, string> = {};
  for (let i = 0; i < raw.length; i += 2) {
    const [name, value] = [(raw[i] as string).toLowerCase(), raw[i + 1] as string];
    setOwn(headers, name, Object.hasOwn(headers, name) ? `${headers[name]}, ${value}` : value);
  }
  return headers;
}

/** Sends one request and collects its answer. Its timer and its abort listener go as soon as it settles. */
export class PendingRequest {
  readonly #outcome = Promise.withResolvers<HttpResponse>();
  readonly #origin: Origin;
  readonly #outgoing: Outgoing;
  readonly #signal: AbortSignal;
  readonly #timer: NodeJS.Timeout;
  #connection!: Connection;
  #isSettled = false;
  #wasWritten = false;
  /** Whether the API can have seen an earlier attempt. */
  #wasSentBefore = false;

  constructor(origin: Origin, outgoing: Outgoing, signal: AbortSignal) {
    const { target, isRepeatable, timeoutMs } = outgoing;
    this.#origin = origin;
    this.#outgoing = outgoing;
    this.#signal = signal;
    this.#send(isRepeatable ? 'repeatable' : 'once');
    this.#timer = setTimeout(() => this.#fail(timedOut(target, timeoutMs, this.#connection.isLookingUp)), timeoutMs);
    signal.addEventListener('abort', this.#cancel);
  }

  get response(): Promise<HttpResponse> {
    return this.#outcome.promise;
  }

  #send(reuse: Reuse): void {
    const { target, method, headers, body, owner } = this.#outgoing;
    const connection = this.#origin.take(reuse, owner);
    const wasIdle = connection.isReady;
    this.#connection = connection;
    const request = connection.request({ method, path: target.path, headers });
    request.on('response', (response) => {
      // Some servers close an idle connection with a 408, which may have crossed the request on its way.
      const isParting = response.statusCode === 408 && !request.shouldKeepAlive;
      if (wasIdle && (!this.#wasWritten || (isParting && reuse === 'repeatable'))) this.#sendAgain();
      else this.#collect(response, request.shouldKeepAlive);
    });
    request.on('upgrade', () => this.#fail(Object.assign(new Error('an unasked upgrade'), { code: 'HPE_UPGRADE' })));
    request.on('error', (error) => {
      if (connection !== this.#connection) return;
      const isHarmless = !this.#wasWritten || (wasIdle && reuse === 'repeatable' && !connection.wasAnswered);
      if (reuse !== 'never' && isHarmless && !this.#isSettled && !this.#origin.isClosed) this.#sendAgain();
      else this.#fail(error);
    });
    const write = (): void => {
      if (connection.isClosed) return;
      this.#wasWritten = true;
      request.end(body ?? undefined);
    };
    // By the turn's end the sockets have been read, so stray bytes on an idle one are not taken for the answer.
    if (wasIdle && reuse === 'repeatable') setImmediate(write);
    // A write waits for one more poll, which also shows a close that came right behind the last answer.
    else if (wasIdle) setImmediate(() => setImmediate(write));
    // Node may refuse a socket that has unread bytes, even those of its handshake. Nothing has been sent by then.
    else request.once('socket', write);
  }

  /** It uses a new connection, so there is never a third attempt. */
  #sendAgain(): void {
    this.#wasSentBefore = this.#wasWritten;
    this.#connection.destroy();
    this.#send('never');
  }

  #collect(response: IncomingMessage, keepsAlive: boolean): void {
    const headers = joinHeaders(response.rawHeaders);
    this.#origin.answered(keepsAlive, headers['keep-alive']);
    const chunks: Buffer[] = [];
    let bytesLeft = maxWireBytes(headers);
    response.on('error', (error) => this.#fail(error));
    const { receiver } = this.#outgoing;
    receiver?.onHead(response.statusCode as number, headers);
    response.on('data', (chunk: Buffer) => {
      if (receiver) return receiver.onData(chunk);
      bytesLeft -= chunk.length;
      if (bytesLeft < 0) this.#fail(tooLarge());
      else chunks.push(chunk);
    });
    response.on('end', () => {
      if (this.#isSettled) return;
      this.#settle();
      try {
        const text = decodeBody(Buffer.concat(chunks), headers);
        this.#outcome.resolve({ status: response.statusCode as number, headers, text });
      } catch (error) {
        this.#outcome.reject(error);
      }
    });
  }

  readonly #cancel = (): void => this.#fail(cancelled());

  /** Closing the connection also keeps a request that is still connecting from being sent after all. */
  #fail(error: Error): void {
    if (this.#isSettled) return;
    this.#settle();
    const wasSent = this.#wasSentBefore || (this.#wasWritten && this.#connection.isReady);
    this.#outcome.reject(explainFailure(error, this.#outgoing.target, wasSent));
    this.#connection.destroy();
  }

  #settle(): void {
    this.#isSettled = true;
    clearTimeout(this.#timer);
    this.#signal.removeEventListener('abort', this.#cancel);
  }
}
