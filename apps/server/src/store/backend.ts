import type { Expression, Kysely } from 'kysely';
import type { Bus, Envelope } from './bus.ts';
import type { Tables } from './tables.ts';

export type Db = Kysely<Tables>;

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  db: Db;
  /** The column type for text that sorts by its bytes. */
  keyType: Expression<unknown>;
  /** Holds the workspace's one lock until the transaction ends. */
  lock(transaction: Db): Promise<void>;
  /** The other servers, where a database can have any. */
  peers: Peers | null;
}

export interface Peers {
  /** Sent through a transaction, it leaves if and when that commits. */
  send(db: Db, envelope: Envelope): Promise<void>;
  /** Hands their messages to `bus` until the function that it gives is called. */
  listen(bus: Bus): Promise<() => Promise<void>>;
}
