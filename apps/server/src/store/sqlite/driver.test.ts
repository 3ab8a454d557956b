import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore, scratchFile } from '../../testing/databases.ts';
import { StoreUnavailableError } from '../errors.ts';
import { sqliteBackend } from './backend.ts';
import { CHECKPOINT_PAGES } from './wal.ts';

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

/** Each commit of these small tables adds one page to the WAL. */
async function commitsOf(file, work) {
  const before = statSync(`${file}-wal`).size;
  await work();
  return Math.round((statSync(`${file}-wal`).size - before) / 4096);
}

async function withNotes() {
  const file = scratchFile();
  const { db, reader } = sqliteBackend(file);
  onTestFinished(() => reader.destroy().then(() => db.destroy()));
  await sql`create table notes (id integer primary key, text)`.execute(db);
  const add = (id, text = '', to = db) => sql`insert into notes values (${id}, ${text})`.execute(to);
  const ids = async (from = db) => (await sql`select id from notes`.execute(from)).rows.map(({ id }) => id);
  return { file, db, reader, add, ids };
}

test('writes that wait together share one commit', async () => {
  const { file, add, ids } = await withNotes();
  expect(await commitsOf(file, () => Promise.all([1, 2, 3, 4].map((id) => add(id))))).toBe(1);
  expect(await ids()).toEqual([1, 2, 3, 4]);
});

test('a write that is refused, or that finds the disk full, does not fail the others of its commit', async () => {
  const { db, add, ids } = await withNotes();
  await sql`pragma max_page_count = 5`.execute(db);
  const outcomes = await Promise.allSettled([add(1), add(1), add(2), add(3, 'x'.repeat(1e5)), add(4)]);
  expect(outcomes.map(({ reason }) => reason?.message)).toEqual([
    undefined,
    expect.stringContaining('UNIQUE'),
    undefined,
    expect.stringContaining('disk is full'),
    undefined,
  ]);
  expect(await ids()).toEqual([1, 2, 4]);
});

test('other queries stay out of an open transaction, and the reader does not wait for it', async () => {
  const { db, reader, add, ids } = await withNotes();
  await add(1);
  const tx = await db.startTransaction().execute();
  await add(2, '', tx);
  const others = Promise.all([ids(), add(3)]);
  expect(await ids(reader)).toEqual([1]);
  await tx.rollback().execute();
  expect((await others)[0]).toEqual([1]);
  expect(await ids(reader)).toEqual([1, 3]);
});

test('a write is followed by a checkpoint once the WAL is long, unless a scrub has turned them off', async () => {
  const { db, add } = await withNotes();
  const waitingPages = async () => {
    const [{ log, checkpointed }] = (await sql`pragma wal_checkpoint(noop)`.execute(db)).rows;
    return log - checkpointed;
  };
  const long = Buffer.alloc(CHECKPOINT_PAGES * 4096);
  await add(1);
  expect(await waitingPages()).toBeGreaterThan(0);
  await add(2, long);
  expect(await waitingPages()).toBe(0);
  await sql`pragma wal_autocheckpoint = 0`.execute(db);
  await add(3, long);
  expect(await waitingPages()).toBeGreaterThan(CHECKPOINT_PAGES);
});

test('a WAL that has grown beside a search is emptied before the next', async () => {
  const { file, reader, add, ids } = await withNotes();
  const search = await reader.startTransaction().setAccessMode('read only').execute();
  await ids(search);
  await add(1, Buffer.alloc(17 * 2 ** 20));
  await search.commit().execute();
  expect(await ids(reader)).toEqual([1]);
  await expect.poll(() => statSync(`${file}-wal`).size, { timeout: 20_000 }).toBe(0);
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
