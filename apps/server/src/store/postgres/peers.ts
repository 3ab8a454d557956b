import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import pg from 'pg';
import type { Db, Peers } from '../backend.ts';
import { type Bus, CHANGES, type Envelope } from '../bus.ts';
import { unavailable } from './pool.ts';

const CHANNEL = 'optree';
/** A notification holds under 8,000 bytes. */
const PART_LENGTH = 7800;
const PING_MS = 200;
const SILENCE_MS = 2000;

/** The bus between servers, on LISTEN and NOTIFY. */
export class PostgresPeers implements Peers {
  readonly #config: pg.ClientConfig;
  readonly #self = randomUUID();
  #sent = 0;

  constructor(config: pg.ClientConfig) {
    this.#config = config;
  }

  /** One statement's notifications arrive together and in order. Each is numbered, as equal ones would be merged. */
  async send(db: Db, envelope: Envelope): Promise<void> {
    const text = Buffer.from(JSON.stringify(envelope)).toString('base64');
    const parts: string[] = [];
    for (let at = 0; at < text.length; at += PART_LENGTH) {
      const ending = at + PART_LENGTH < text.length ? 'more' : 'last';
      parts.push(`${this.#self} ${this.#sent++} ${ending} ${text.slice(at, at + PART_LENGTH)}`);
    }
    await sql`select pg_notify(${CHANNEL}, part) from unnest(${parts}::text[]) as part`.execute(db);
  }

  async listen(bus: Bus): Promise<() => Promise<void>> {
    const stop = new AbortController();
    const listening = this.#stayConnected(await this.#connect(bus), bus, stop.signal);
    return () => {
      stop.abort();
      return listening;
    };
  }

  async #stayConnected(first: pg.Client, bus: Bus, signal: AbortSignal): Promise<void> {
    let client: pg.Client | undefined = first;
    while (!signal.aborted) {
      // Only asking shows a connection that died without a word.
      if (!(await client?.query('select 1').catch(() => false))) {
        void client?.end();
        client = await this.#connect(bus).catch(() => undefined);
        if (client) bus.deliver([CHANGES.missed, null]);
      }
      await sleep(PING_MS, undefined, { signal }).catch(() => {});
    }
    await client?.end();
  }

  async #connect(bus: Bus): Promise<pg.Client> {
    const client = new pg.Client({ ...this.#config, connectionTimeoutMillis: SILENCE_MS, query_timeout: SILENCE_MS });
    let text = '';
    client.on('error', () => {});
    client.on('notification', ({ payload = '' }) => {
      const [sender, , ending, part] = payload.split(' ');
      if (sender === this.#self || part === undefined) return;
      text += part;
      if (ending === 'more') return;
      const whole = Buffer.from(text, 'base64').toString();
      text = '';
      bus.deliver(JSON.parse(whole));
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      return client;
    } catch (error) {
      void client.end();
      throw unavailable(error);
    }
  }
}
