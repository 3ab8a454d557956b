import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { StoreUnavailableError } from '../errors.ts';

/** The SQLSTATEs that are no fault of the query: connection, resources, shutdown, I/O, a deadlock, a standby. */
const UNAVAILABLE = /^(?:08|53|57|58|40|25006|25P03)/;

export function unavailable(error: unknown): StoreUnavailableError {
  const { message, code } = error as NodeJS.ErrnoException;
  return new StoreUnavailableError(message || `${code}`, error);
}

/** PostgreSQL refuses NUL in text. Stored JSON never holds a raw one, so this only touches what is looked up. */
function withoutNul(parameter: unknown): unknown {
  return typeof parameter === 'string' ? parameter.replaceAll('\0', '\uFFFD') : parameter;
}

function guard(client: pg.PoolClient): PostgresPoolClient {
  let broken: StoreUnavailableError | undefined;
  async function query(text: string, parameters: readonly unknown[]): Promise<pg.QueryResult> {
    if (broken) throw broken;
    try {
      return await client.query(text, parameters.map(withoutNul));
    } catch (error) {
      if (error instanceof pg.DatabaseError && !UNAVAILABLE.test(error.code ?? '')) throw error;
      broken = unavailable(error);
      throw broken;
    }
  }
  return { query, release: () => client.release(broken) } as unknown as PostgresPoolClient;
}

/** A pool whose every failure to reach the database is a `StoreUnavailableError`, and never an uncaught one. */
export function openPool(config: pg.ClientConfig): PostgresPool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    ...config,
    types,
    connectionTimeoutMillis: 5000,
    query_timeout: 30_000,
    // A server that vanishes in mid-transaction must not keep the workspace's lock.
    idle_in_transaction_session_timeout: 20_000,
  });
  // The pool drops a failed connection by itself, and the query that was using it is told.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return {
    options: pool.options,
    connect: () => pool.connect().then(guard, (error) => Promise.reject(unavailable(error))),
    end: () => pool.end(),
  };
}
