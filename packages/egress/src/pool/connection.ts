import { type ClientRequest, type IncomingMessage, type RequestOptions, request } from 'node:http';
import { connect, type LookupFunction, type Socket } from 'node:net';
import { connect as connectSecurely } from 'node:tls';
import type { Target } from '../target.ts';

/** How long one of a name's addresses gets before it is dropped for the next. Node's 250 ms is too short for a far API. */
const ADDRESS_TIMEOUT_MS = 2000;
/** TCP's own probes keep a NAT from forgetting a quiet connection, and find out if it has. */
const PROBE_AFTER_MS = 10_000;
const MAX_HEADER_BYTES = 64 * 1024;

/** The pool that a connection belongs to. */
export interface Home {
  readonly target: Target;
  /** The name that the API's certificate must be for. */
  readonly servername: string;
  /** The TLS session that the next connection resumes. */
  session: Buffer | undefined;
  onReady(connection: Connection): void;
  /** An answer has ended, and the connection can carry another request. */
  onFree(connection: Connection): void;
  /** Is called once, whichever side closed it. */
  onClosed(connection: Connection): void;
}

/** One socket. Node's own pool opens a socket only for a request, and does not let a request choose among them. */
export class Connection {
  /** When it was dialled, then when its handshake ended, then when its last answer ended. */
  since: number = performance.now();
  isLookingUp = false;
  /** Whether its handshakes have ended. */
  isReady = false;
  isBusy = false;
  /** Whether any byte has come for the request that it carries. */
  wasAnswered = false;
  isClosed = false;
  readonly #home: Home;
  readonly #socket: Socket;

  constructor(home: Home, lookup: LookupFunction) {
    this.#home = home;
    const { target, servername, session } = home;
    const options = {
      host: target.hostname,
      port: target.port,
      lookup: this.#watched(lookup),
      autoSelectFamilyAttemptTimeout: ADDRESS_TIMEOUT_MS,
    };
    const isSecure = target.protocol === 'https:';
    this.#socket = (isSecure ? connectSecurely({ ...options, servername, session }) : connect(options))
      .once(isSecure ? 'secureConnect' : 'connect', () => {
        // A request's own timer keeps the process alive.
        this.#socket.setNoDelay().setKeepAlive(true, PROBE_AFTER_MS).unref();
        this.isReady = true;
        this.since = performance.now();
        home.onReady(this);
      })
      .on('session', (next: Buffer) => (home.session = next))
      .on('data', () => {
        // Bytes that no request asked for, such as a parting 408, would be read as the next request's answer.
        if (!this.isBusy) this.destroy();
        this.wasAnswered = true;
      })
      .on('error', () => {
        if (!this.isReady) home.session = undefined;
        this.#leave();
      })
      .on('end', () => this.#leave())
      .on('close', () => this.#leave());
  }

  /** Makes a request that goes out on this socket once it is ended. */
  request({ method, path, headers }: Pick<RequestOptions, 'method' | 'path' | 'headers'>): ClientRequest {
    const createConnection = (): Socket => this.#socket;
    const made = request({ createConnection, method, path, headers, maxHeaderSize: MAX_HEADER_BYTES });
    // Without an agent, Node would close the socket after the answer.
    made.shouldKeepAlive = true;
    let response: IncomingMessage | undefined;
    made.on('response', (given) => (response = given));
    return made.on('close', () => {
      this.#free();
      if (this.isClosed) return;
      // An idle socket still refers to its last request, whose listeners would keep both bodies in memory.
      made.removeAllListeners();
      response?.removeAllListeners();
    });
  }

  destroy(): void {
    this.#socket.destroy();
    this.#leave();
  }

  #free(): void {
    if (!this.#socket.writable) this.destroy();
    if (this.isClosed) return;
    this.isBusy = this.wasAnswered = false;
    this.since = performance.now();
    this.#home.onFree(this);
  }

  #leave(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.#home.onClosed(this);
  }

  #watched(lookup: LookupFunction): LookupFunction {
    return (hostname, options, callback) => {
      this.isLookingUp = true;
      lookup(hostname, options, (...answer) => {
        this.isLookingUp = false;
        callback(...answer);
      });
    };
  }
}
