import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { useDatabases } from '../testing/databases.ts';
import { openBackend } from './store.ts';

describe.each(useDatabases())('%s', (_, emptyDatabase) => {
  async function withNotes() {
    const { db, writeIf } = await openBackend(await emptyDatabase());
    onTestFinished(() => db.destroy());
    await sql`create table notes (id integer primary key)`.execute(db);
    const add = (id) => sql`insert into notes values (${id})`.compile(db);
    const remove = (id) => sql`delete from notes where id = ${id}`.compile(db);
    const ids = async () => (await sql`select id from notes order by id`.execute(db)).rows.map(({ id }) => id);
    return { writeIf, add, remove, ids };
  }

  test('guarded writes are made only if every guard changes a row', async () => {
    const { writeIf, add, remove, ids } = await withNotes();
    expect(await writeIf([add(1), remove(9), add(2)], [add(3)])).toBe(false);
    expect(await ids()).toEqual([1]);
    expect(await writeIf([remove(1), add(2)], [remove(9), add(3)])).toBe(true);
    expect(await ids()).toEqual([2, 3]);
  });

  test('a refused statement undoes those before it, and no write that was sent beside it', async () => {
    const { writeIf, add, ids } = await withNotes();
    const refused = () => writeIf([add(1)], [add(2), add(2)]);
    await expect(refused()).rejects.toThrow(/unique/i);
    const outcomes = await Promise.allSettled([writeIf([add(3)], []), refused(), writeIf([], [add(4)])]);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await ids()).toEqual([3, 4]);
  });
});
