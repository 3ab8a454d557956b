import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { StoreUnavailableError } from '../errors.ts';
import { type Connector, unavailable } from './connector.ts';

/** The SQLSTATEs that are not the query's fault: connection, resources, shutdown, I/O, a deadlock, a standby. */
const UNAVAILABLE = /^(?:08|53|57|58|40|25006|25P03)/;

/** A read, or the start of a transaction. `select pg_notify` is neither. */
const CHANGES_NOTHING = /^(?:begin|select (?!pg_))/;
/** Two servers, each with one more connection that listens, fit in PgBouncer's default pool of 20. */
const MAX_CONNECTIONS = 9;

/** PostgreSQL refuses NUL in text. Stored JSON never holds a raw one, so this only touches what is looked up. */
function withoutNul(parameter: unknown): unknown {
  return typeof parameter === 'string' ? parameter.replaceAll('\0', '\uFFFD') : parameter;
}

/** Takes a connection. If it is dead, a first statement that changes nothing is retried on a new one. */
async function checkOut(connect: () => Promise<pg.PoolClient>): Promise<PostgresPoolClient> {
  let client: pg.PoolClient | undefined = await connect();
  let broken: StoreUnavailableError | undefined;
  let isFirst = true;
  async function query(text: string, parameters: readonly unknown[]): Promise<pg.QueryResult> {
    if (!client) throw broken;
    const mayRepeat = isFirst && CHANGES_NOTHING.test(text);
    isFirst = false;
    try {
      return await client.query(text, parameters.map(withoutNul));
    } catch (error) {
      if (error instanceof pg.DatabaseError && !UNAVAILABLE.test(error.code ?? '')) throw error;
      broken = unavailable(error);
      client.release(broken);
      client = undefined;
      if (!mayRepeat) throw broken;
      client = await connect();
      return query(text, parameters);
    }
  }
  return { query, release: () => client?.release() } as unknown as PostgresPoolClient;
}

function newPool(config: pg.ClientConfig): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    ...config,
    types,
    max: MAX_CONNECTIONS,
    connectionTimeoutMillis: 5000,
    query_timeout: 30_000,
    // A server that vanishes in mid-transaction must not keep the workspace's lock. PgBouncer refuses this setting as
    // a startup parameter.
    onConnect: (client) => client.query("set idle_in_transaction_session_timeout = '20s'"),
  });
  // The pool drops a failed connection by itself, and the query that was using it rejects.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

/** A pool whose every failure to reach the database is a `StoreUnavailableError`, and never an uncaught one. */
export function openPool(connector: Connector): PostgresPool {
  const pools = new Map(connector.configs.map((config) => [config, newPool(config)]));
  return {
    options: {},
    connect: () => checkOut(() => connector.connect((config) => (pools.get(config) as pg.Pool).connect())),
    async end(): Promise<void> {
      await Promise.all(Array.from(pools.values(), (pool) => pool.end()));
      connector.close();
    },
  };
}
