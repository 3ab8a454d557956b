import type { ServerResponse } from 'node:http';

const HEARTBEAT_MS = 15_000;
/** How far, and for how long, a reader may fall behind before it is cut off. */
const MAX_STALLED_BEATS = 4;
const MAX_UNREAD_BYTES = 32 * 1024 * 1024;

export interface StreamEvent {
  event: string;
  data: unknown;
}

/** The sending end of a stream, as a service sees it. */
export interface EventSink<Event extends StreamEvent> {
  /** False if nobody is there to read it. */
  send: (event: Event) => boolean;
  /** Calls `listener` if the reader goes away before the last event. */
  onDisconnect(listener: () => void): void;
}

/**
 * Server-sent events, written straight to the socket: Hono's helper neither notices a disconnect nor bounds its buffer.
 * Nothing is sent before the first event, so that until then a refusal is an ordinary error response.
 */
export class EventStream implements EventSink<StreamEvent> {
  readonly #response: ServerResponse;
  readonly #status: number;

  constructor(response: ServerResponse, status: number) {
    this.#response = response;
    this.#status = status;
  }

  get started(): boolean {
    return this.#response.headersSent;
  }

  send({ event, data }: StreamEvent): boolean {
    return this.#write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
  }

  onDisconnect(listener: () => void): void {
    const response = this.#response;
    const check = (): void => {
      if (!response.writableEnded) listener();
    };
    if (response.closed) check();
    else response.on('close', check);
  }

  end(): void {
    this.#response.end();
  }

  #write(text: string): boolean {
    const response = this.#response;
    if (response.writableLength > MAX_UNREAD_BYTES) response.destroy();
    if (response.destroyed || response.writableEnded) return false;
    if (!this.started) this.#start();
    response.write(text);
    return true;
  }

  #start(): void {
    const response = this.#response;
    response.writeHead(this.#status, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    let stalledBeats = 0;
    const heartbeat = setInterval(() => {
      stalledBeats = response.writableLength > 0 ? stalledBeats + 1 : 0;
      if (stalledBeats === 0) this.#write(':\n\n');
      else if (stalledBeats > MAX_STALLED_BEATS) response.destroy();
    }, HEARTBEAT_MS);
    response.on('close', () => clearInterval(heartbeat));
  }
}
