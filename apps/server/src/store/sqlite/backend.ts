import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from 'kysely';
import type { Backend } from '../backend.ts';
import { WorkerDriver } from './driver.ts';

export function sqliteBackend(file: string): Backend {
  return {
    db: new Kysely({
      dialect: {
        createDriver: () => new WorkerDriver(file),
        createAdapter: () => new SqliteAdapter(),
        createQueryCompiler: () => new SqliteQueryCompiler(),
        createIntrospector: (db) => new SqliteIntrospector(db),
      },
    }),
    keyType: sql`text`,
    // SQLite runs one writing transaction at a time as it is.
    lock: async () => {},
    peers: null,
  };
}
