import { EventEmitter } from 'node:events';
import type { Backend, Envelope } from './backend.ts';

/** A name for messages of one type, which must survive JSON. */
export type Topic<Message> = string & { readonly message?: Message };

/** This server was cut off for a while and may have missed any message, so every cache must be dropped. */
export const MISSED = 'missed' as Topic<null>;

/** Messages between the servers that share a database. */
export class Bus {
  readonly #backend: Backend;
  readonly #listeners = new EventEmitter().setMaxListeners(0);

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Whether there can be other servers. */
  get shared(): boolean {
    return this.#backend.peers !== null;
  }

  /** Returns the function that unsubscribes. `listener` must not throw. */
  subscribe<Message>(topic: Topic<Message>, listener: (message: Message) => void): () => void {
    this.#listeners.on(topic, listener);
    return () => this.#listeners.off(topic, listener);
  }

  /** Reaches this server's subscribers at once, then the other servers'. A message may be of any size. */
  async publish<Message>(topic: Topic<Message>, message: Message): Promise<void> {
    this.deliver([topic, message]);
    await this.#backend.peers?.send(this.#backend.db, [topic, message]);
  }

  /** Reaches this server's subscribers only. */
  deliver([topic, message]: Envelope): void {
    this.#listeners.emit(topic, message);
  }
}
