import type { EventOf } from '@optree/client';
import { HttpError } from '../http/errors.ts';
import type { EventSink } from '../http/event-stream.ts';
import { type Bus, MISSED } from '../store/index.ts';
import type { Records } from './records.ts';
import { type Signal, signalsOf } from './signals.ts';

/** A page token is public, so the number of sockets that one token can hold is limited. */
export const MAX_PAGES = 8;

/** The streams on which web pages take their conversations' `frontend_rpc` calls. */
export class Pages {
  readonly #bus: Bus;
  readonly #records: Records;
  readonly #open = new Map<string, number>();

  constructor(bus: Bus, records: Records) {
    this.#bus = bus;
    this.#records = records;
  }

  /** Resolves when the page has gone or the conversation is over. */
  async serve(id: string, stream: EventSink<EventOf<'GET /v1/page/rpc'>>): Promise<undefined> {
    const others = this.#open.get(id) ?? 0;
    if (others >= MAX_PAGES) throw new HttpError('too_many_pages', { limit: MAX_PAGES });
    this.#open.set(id, others + 1);
    const { promise: over, resolve } = Promise.withResolvers<void>();
    const sent = new Set<string>();
    const tell = (signal: Signal): void => void this.#bus.publish(signalsOf(id), signal).catch(() => {});
    const end = (): void => {
      stream.send({ event: 'ended', data: {} });
      resolve();
    };
    const join = async (): Promise<void> => {
      const { after } = await this.#records.update(id, ({ hasPage }) => (hasPage ? undefined : { hasPage: true }));
      if (after.ended_at !== null) return end();
      stream.send({ event: 'connected', data: { conversation_id: id } });
      tell({ type: 'page_connected' });
    };
    const subscriptions = [
      this.#bus.subscribe(signalsOf(id), (signal) => {
        if (signal.type === 'closed') end();
        if (signal.type !== 'rpc' || sent.has(signal.rpc.reply_id)) return;
        if (!stream.send({ event: 'rpc', data: signal.rpc })) return;
        sent.add(signal.rpc.reply_id);
        tell({ type: 'rpc_taken', replyId: signal.rpc.reply_id });
      }),
      // After missed messages the stream closes, so that the page reconnects and is offered its calls again.
      this.#bus.subscribe(MISSED, () => resolve()),
    ];
    try {
      stream.onDisconnect(resolve);
      await join();
      await over;
    } finally {
      for (const unsubscribe of subscriptions) unsubscribe();
      const left = (this.#open.get(id) as number) - 1;
      if (left > 0) this.#open.set(id, left);
      else this.#open.delete(id);
    }
  }
}
