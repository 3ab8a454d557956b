import type { CompiledQuery, Expression, Kysely } from 'kysely';

export type Envelope = [topic: string, message: unknown];

/**
 * The rows as stored. Each subject adds its own tables here, beside its queries. Whatever a person wrote is JSON in a
 * text column: that keeps key order and NUL characters, which PostgreSQL's own JSON and text types do not.
 */
export interface Tables {
  migrations: { version: number };
  meta: { name: string; value: string };
}

export type Db = Kysely<Tables>;
export type Statements = readonly CompiledQuery[];
export type TableName = keyof Tables;

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  db: Db;
  /** For reads that may take long. On SQLite it has a thread of its own, so that no live call waits for them. */
  reader: Db;
  /** The column type for text that sorts by its bytes. */
  keyType: Expression<unknown>;
  /**
   * Runs the `guards` and then the `writes`, in a transaction of their own. At a guard that changes no row it stops,
   * commits what came before, and returns false. On SQLite it is one message, so other queries wait only for its work.
   */
  writeIf(guards: Statements, writes: Statements): Promise<boolean>;
  /** Holds the workspace's one lock until the transaction ends. */
  lock(transaction: Db): Promise<void>;
  /** Lets the rest of the transaction's statements take as long as they need. */
  liftTimeLimit(transaction: Db): Promise<void>;
  /** Removes what the files still hold of the marked tables' deleted rows. A table that is put off stays marked. */
  scrub(stopped: AbortSignal): Promise<void>;
  /** The connection to the other servers, or `null` for a database that only one server can use. */
  peers: Peers | null;
}

export interface Peers {
  /** Inside a transaction, the message is sent only when that commits. */
  send(db: Db, envelope: Envelope): Promise<void>;
  /** Passes other servers' messages to `deliver`, until the returned function is called. */
  listen(deliver: (envelope: Envelope) => void): Promise<() => Promise<void>>;
}
