import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { openStore as open, type StoreLocation } from '../store/index.ts';
import { queriesOf, type Store } from '../workspace/queries.ts';
import { startPostgres, type TestPostgres } from './postgres.ts';

export const ENCRYPTION_KEY = Buffer.alloc(32, 1);

/** A file name in a folder that lasts as long as the test. */
export function scratchFile(name = 'optree.db'): string {
  const folder = mkdtempSync(join(tmpdir(), 'optree-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

/** One PostgreSQL for the tests of a file. The first use on a machine may have to install it. */
export function usePostgres(): () => TestPostgres {
  let postgres: TestPostgres;
  beforeAll(async () => {
    // No test cuts the machine's power, so none needs to wait for the disk.
    postgres = await startPostgres(['fsync=off', 'full_page_writes=off']);
  }, 600_000);
  afterAll(() => postgres?.stop());
  return () => postgres;
}

/** Each kind of database by name, with the way to an empty one. */
export function useDatabases(): [string, () => Promise<StoreLocation>][] {
  const postgres = usePostgres();
  return [
    ['SQLite', async () => ({ sqliteFile: scratchFile() })],
    ['PostgreSQL', async () => ({ postgresUrl: await postgres().createDatabase() })],
  ];
}

/** A store that is closed when the test ends. */
export async function openStore(location: StoreLocation = { sqliteFile: scratchFile() }): Promise<Store> {
  const store = await open(location, ENCRYPTION_KEY, queriesOf);
  onTestFinished(() => store.close());
  return store;
}
