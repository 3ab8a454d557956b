import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFile } from '../../testing/databases.ts';
import { sqliteBackend } from './backend.ts';
import { eraseLeftovers, scrub } from './erase.ts';

function open(file) {
  const backend = sqliteBackend(file);
  onTestFinished(() => backend.reader.destroy().then(() => backend.db.destroy()));
  return {
    ...backend,
    scrub: () => scrub(backend.db, backend.reader),
    run: (text) => sql.raw(text).execute(backend.db),
  };
}

/** Rows that grow and shrink are moved between pages, which leaves pieces of them behind. */
async function withErasedRows(freeBytesBefore = 0) {
  const file = scratchFile();
  const database = open(file);
  await database.run(`create table earlier as select zeroblob(${freeBytesBefore})`);
  await database.run('create table notes (id integer primary key, text)');
  await database.run(`with recursive writes(n) as (select 0 union all select n + 1 from writes where n < 6000)
    insert into notes select n / 6 + n * n % 29 as id,
      replace(hex(zeroblob(30 + n * n % 149)), '00', iif((n / 6 + n * n % 29) % 10, 'kept', 'gone'))
    from writes where true on conflict do update set text = excluded.text`);
  await database.run('delete from notes where id % 10 = 0');
  await database.run('drop table earlier');
  const holdsPieces = () => [file, `${file}-wal`].some((name) => readFileSync(name).includes('gonegone'));
  return { ...database, file, holdsPieces };
}

test('a scrub leaves no piece of a deleted row, unless a reader needs the WAL', async () => {
  const { scrub, file, run, holdsPieces } = await withErasedRows();
  await run('pragma wal_checkpoint(truncate)');
  expect(holdsPieces()).toBe(true);
  const reading = await open(file).db.startTransaction().setAccessMode('read only').execute();
  const kept = (await sql`select * from notes`.execute(reading)).rows;
  await run('create table later (id)');
  expect([await scrub(), holdsPieces()]).toEqual([false, true]);
  await reading.commit().execute();
  expect([await scrub(), holdsPieces()]).toEqual([true, false]);
  expect((await run('select * from notes')).rows).toEqual(kept);
});

test('other queries go on during a scrub, and neither bring a piece back nor lose a byte', async () => {
  const { scrub, run, holdsPieces } = await withErasedRows();
  // Each page of this value reads like a table's, but for the page number that it starts with.
  const padding = `replace(hex(zeroblob(400000)), '00', char(13, 1, 1, 1, 1, 15, 1, 1))`;
  await run(`create table padding as select ${padding} as text`);
  let isDone = false;
  const scrubbing = scrub().finally(() => (isDone = true));
  let turns = 0;
  for (; !isDone; turns++) await run(`update notes set text = iif(text like 'k%', upper(text), lower(text))`);
  await run(`update notes set text = replace(replace(text, 'k', 'c'), 'K', 'c')`);
  expect([await scrubbing, holdsPieces()]).toEqual([true, false]);
  expect(turns).toBeGreaterThan(10);
  expect((await run('pragma integrity_check')).rows).toEqual([{ integrity_check: 'ok' }]);
  expect((await run(`select text = ${padding} as same from padding`)).rows).toEqual([{ same: 1 }]);
});

test('a piece does not escape a scrub when a write moves its page to a part that has been cleared', async () => {
  const { db, reader, run, holdsPieces } = await withErasedRows(2_000_000);
  const splitPages = `update notes set text = text || hex(zeroblob(1800)) where id % 50 = 1`;
  let turns = 0;
  // It is read before each turn. The first four clear the free pages, and the fifth would reach the pieces.
  const stopped = {
    get aborted() {
      if (++turns === 5) void run(splitPages);
      return false;
    },
  };
  expect([await scrub(db, reader, stopped), holdsPieces()]).toEqual([true, false]);
  expect((await run('pragma integrity_check')).rows).toEqual([{ integrity_check: 'ok' }]);
  expect((await run('pragma wal_autocheckpoint')).rows).toEqual([{ wal_autocheckpoint: 4000 }]);
});

test('searches that follow each other without pause do not make a scrub fail', async () => {
  const { scrub, reader, holdsPieces } = await withErasedRows();
  const search = () => sql`select count(*) from notes as a, notes as b where a.text < b.text`.execute(reader);
  await search();
  let isDone = false;
  const scrubbing = scrub().finally(() => (isDone = true));
  while (!isDone) await search();
  expect([await scrubbing, holdsPieces()]).toEqual([true, false]);
});

test('the next start rebuilds a file that a scrub could not clear', async () => {
  const { run, db, holdsPieces } = await withErasedRows();
  await run('pragma user_version = 1');
  await eraseLeftovers(db);
  expect(holdsPieces()).toBe(false);
});
