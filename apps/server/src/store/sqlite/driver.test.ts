import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore, scratchFile } from '../../testing/databases.ts';
import { StoreUnavailableError } from '../errors.ts';
import { sqliteBackend } from './backend.ts';

function connect(file) {
  const { db } = sqliteBackend(file);
  onTestFinished(() => db.destroy());
  return db;
}

test('a full disk is an unavailable database, which recovers when there is room', async () => {
  const db = connect(scratchFile());
  await sql`create table notes (text)`.execute(db);
  const write = () => db.transaction().execute((tx) => sql`insert into notes values (${'x'.repeat(1e5)})`.execute(tx));
  await sql`pragma max_page_count = 5`.execute(db);
  await expect(write()).rejects.toThrow(new StoreUnavailableError('database or disk is full'));
  await sql`pragma max_page_count = 1000`.execute(db);
  await write();
  expect((await sql`select count(*) as n from notes`.execute(db)).rows).toEqual([{ n: 1 }]);
});

test('a file that cannot be opened is named, and tried again by the next query', async () => {
  const file = scratchFile('later/optree.db');
  const db = connect(file);
  await expect(sql`select 1`.execute(db)).rejects.toThrow(/unavailable.*later\/optree.db/);
  mkdirSync(dirname(file));
  expect((await sql`pragma synchronous`.execute(db)).rows).toEqual([{ synchronous: 2 }]);
});

test('only the owner can read the files', async () => {
  const sqliteFile = scratchFile();
  await openStore({ sqliteFile });
  const folder = dirname(sqliteFile);
  expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
});

test('queries are answered under `node --watch`', async () => {
  vi.stubEnv('WATCH_REPORT_DEPENDENCIES', '1');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await sql`select 1 as n`.execute(connect(scratchFile()))).rows).toEqual([{ n: 1 }]);
});
