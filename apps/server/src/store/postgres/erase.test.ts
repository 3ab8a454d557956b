import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore, usePostgres } from '../../testing/databases.ts';

const postgres = usePostgres();

/** Every name and definition in the schema, with its owner, grants and options. */
const SCHEMA = `select concat_ws(' ', relname, relowner::regrole, reloptions, pg_get_indexdef(oid),
      array(select each::text from aclexplode(relacl) as each where grantee <> relowner order by 1)) as line
    from pg_class where relnamespace = 'public'::regnamespace
  union all select concat_ws(' ', conname, conrelid::regclass, pg_get_constraintdef(oid)) from pg_constraint
    where connamespace = 'public'::regnamespace
  union all select concat_ws(' ', relname, attname, attnotnull, attcollation, attstattarget, atthasdef)
    from pg_attribute join pg_class on oid = attrelid
    where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped
  union all select proname from pg_proc where pronamespace = 'public'::regnamespace order by 1`;

/** A workspace whose owner is no superuser, as on a hosted PostgreSQL. `query` is a superuser's. */
async function open() {
  const url = await postgres().createDatabase();
  async function connect() {
    const client = new pg.Client(url);
    await client.connect();
    onTestFinished(() => client.end());
    return async (text) => (await client.query(text)).rows;
  }
  const query = await connect();
  const [{ oid, name }] = await query(
    'select oid, datname as name from pg_database where datname = current_database()',
  );
  await query(`create role ${name} login; alter database ${name} owner to ${name}`);
  const store = await openStore({ postgresUrl: url.replace('optree@', `${name}@`) });
  await query(`set role ${name}; create table notes (id int primary key, number text, note text); reset role`);
  return {
    store,
    role: name,
    query,
    connect,
    scrub: (stopped = new AbortController().signal) => store.scrub(stopped),
    marked: async () => (await store.scrubs.marks()).map(({ table }) => table),
    /** The kinds of relation whose files hold the text. */
    async holders(text) {
      await query('checkpoint');
      const folder = join(postgres().folder, 'base', `${oid}`);
      const kinds = await query(`select pg_relation_filenode(oid)::text as file,
        case relkind when 'i' then 'index' when 't' then 'toast' else 'table' end as kind from pg_class`);
      const files = readdirSync(folder).filter((file) => readFileSync(join(folder, file)).includes(text));
      return [...new Set(files.map((name) => kinds.find(({ file }) => file === name)?.kind ?? name))].sort();
    },
    /** Marks `notes`, and scrubs it while a backup reads. That leaves its copy full, but not in place. */
    async putOff() {
      const backup = await connect();
      await backup('begin isolation level repeatable read; select count(*) from notes');
      await store.scrubs.mark(['notes']);
      await store.scrub(new AbortController().signal);
      expect(await query('select * from scrub_notes order by id')).toEqual(
        await query('select * from notes order by id'),
      );
      await backup('commit');
    },
  };
}

test('large tables keep no byte of an erased row, where a vacuum leaves them in tables, TOAST and indexes', async () => {
  const { store, query, scrub, marked, holders } = await open();
  // Every 40th row is large enough for TOAST.
  await query(`alter table history alter error set storage external;
    insert into history (id, tool_id, tool_name, class, number, duration_ms, plain_size, error)
    select n, 'tool', 'tool', 3, word || n, 1, 1, repeat(word, case when n % 40 = 0 then 2000 else 100 end)::bytea
    from generate_series(1, 12000) as n, lateral (select case when n % 3 = 0 then 'gone!' else 'kept!' end) as it (word)`);
  await query("delete from history where number like 'gone%'");
  await query('vacuum (index_cleanup on) history');
  expect((await query("select pg_total_relation_size('history') > 1e7 as large"))[0].large).toBe(true);
  expect(await holders('gone!')).toEqual(['index', 'table', 'toast']);
  const sum = 'select md5(string_agg(history::text, null order by id)) from history';
  const kept = await query(sum);
  await store.scrubs.mark(['history']);
  await scrub();
  expect([await marked(), await holders('gone!'), await query(sum)]).toEqual([[], [], kept]);
});

test('writes go on during scrubs, and none is lost', async () => {
  const { store, query, connect, scrub, marked } = await open();
  await query(`insert into conversation_states (id, revision, active_at, state) select n, 0, 0, '' from generate_series(1, 1000) as n;
    insert into calls (conversation_id, call_key, fingerprint, running, alive_at)
      select id, 'first', 'same', 1, id::int % 50 from conversation_states;
    create table expected_states as table conversation_states; create table expected_calls as table calls;
    create index on expected_states (id); create index on expected_calls (conversation_id)`);
  let [isDone, writes] = [false, 0];
  // The running call moves between rows, which a copy must never hold at once, and the key of `calls` changes.
  const change = (n, [states, calls], id = `'${((n * 37) % 1000) + 1}'`) =>
    n % 5 === 0
      ? `delete from ${states} where id = ${id}; delete from expected_calls where conversation_id = ${id};
        insert into ${states} (id, revision, active_at, state, outcome) values ('${n % 10} ${n}', 0, 0, '', 0)`
      : `update ${states} set revision = revision + 1 where id = ${id};
        update ${calls} set running = null, alive_at = ${(n * 7) % 60} where conversation_id = ${id};
        insert into ${calls} (conversation_id, call_key, fingerprint, running, alive_at, size, latest)
          select id, '${n}', 'same', 1, ${n % 60}, 0, 1 from ${states} where id = ${id}`;
  async function write() {
    const other = await connect();
    for (; !isDone; writes++) {
      await other(
        `${change(writes, ['conversation_states', 'calls'])}; ${change(writes, ['expected_states', 'expected_calls'])}`,
      );
    }
  }
  const writing = write();
  for (let round = 0; round < 2; round++) {
    await store.scrubs.mark(['conversation_states', 'calls']);
    while ((await marked()).length > 0) await Promise.all([scrub(), scrub()]);
  }
  isDone = true;
  await writing;
  expect(writes).toBeGreaterThan(10);
  const rows = (table) => query(`select each::text from ${table} as each order by 1`);
  expect(await rows('conversation_states')).toEqual(await rows('expected_states'));
  expect(await rows('calls')).toEqual(await rows('expected_calls'));
});

test("a scrub changes nothing in the schema, an operator's grants, options and indexes included", async () => {
  const { store, role, query, scrub, marked } = await open();
  await query(`create role "a reader"; grant select on history to "a reader"; grant select on calls to public;
    alter default privileges for role ${role} grant select on tables to "a reader";
    alter table history set (autovacuum_vacuum_scale_factor = 0.01); create index "My index" on history (duration_ms)`);
  const before = await query(SCHEMA);
  await store.scrubs.mark(['history', 'snapshots', 'conversation_states', 'calls', 'tools']);
  await scrub();
  expect([await marked(), await query(SCHEMA)]).toEqual([[], before]);
});

test('a row that is erased from an unfinished copy is cleared by another', async () => {
  const { store, query, scrub, marked, holders, putOff } = await open();
  await query("insert into notes values (1, null, 'kept!'), (2, null, 'gone!')");
  await putOff();
  await query('delete from notes where id = 2');
  await store.scrubs.mark(['notes']);
  await scrub();
  expect([await marked(), await holders('gone!')]).toEqual([['notes'], ['table']]);
  await scrub();
  expect([await marked(), await holders('gone!')]).toEqual([[], []]);
});

test('a copy begins again if its table has been altered, as by a migration', async () => {
  const { query, scrub, marked, putOff } = await open();
  await query("insert into notes values (1, null, 'kept')");
  await putOff();
  await query('alter table notes add more int default 7; create index notes_by_more on notes (more)');
  await scrub();
  expect(await marked()).toEqual([]);
  expect(await query("select more, to_regclass('notes_by_more')::text as index from notes")).toEqual([
    { more: 7, index: 'notes_by_more' },
  ]);
});

test('rows do not come back to a table that is truncated during its copy', async () => {
  const { query, scrub, marked, putOff } = await open();
  await query("insert into notes values (1, null, 'gone')");
  await putOff();
  await query("truncate notes; insert into notes values (0, null, 'kept')");
  await scrub();
  expect([await marked(), await query('select note from notes')]).toEqual([[], [{ note: 'kept' }]]);
});

test('a copy that fills the disk is dropped, and the table stays marked', async () => {
  const { query, scrub, marked, putOff } = await open();
  await putOff();
  await query(`create function fail() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
    create trigger fail before insert on scrub_notes for each row execute function fail();
    insert into notes values (1)`);
  await expect(scrub()).rejects.toThrow('no room');
  expect(await query("select from pg_class where relname like 'scrub%'")).toEqual([]);
  expect(await marked()).toEqual(['notes']);
});

test('a table of over 100 MB is copied at most once an hour', async () => {
  const { store, query, scrub, marked } = await open();
  await store.scrubs.mark(['notes']);
  await scrub();
  await query(`alter table notes alter note set storage external;
    insert into notes select n, null, repeat('x', 1000000) from generate_series(1, 105) as n; delete from notes`);
  await store.scrubs.mark(['notes']);
  await scrub();
  expect(await marked()).toEqual(['notes']);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60 * 60 * 1000 });
  onTestFinished(() => vi.useRealTimers());
  await scrub();
  expect(await marked()).toEqual([]);
});

test.each([
  ['create view seen as select id from notes', 'view seen'],
  ['create publication sent for table notes', 'publication sent'],
  ['create table theirs (note int references notes)', "a foreign key with another role's table theirs"],
  ['alter table notes enable row level security', 'row security'],
  ['grant select (id) on notes to public', 'a grant on column id'],
  [
    'create trigger own before update on notes for each row execute function suppress_redundant_updates_trigger()',
    'own',
  ],
])('after `%s`, the table is left in place and the error says why', async (addition, cause) => {
  const { store, query, scrub, marked } = await open();
  await query(addition);
  const before = await query(SCHEMA);
  await store.scrubs.mark(['notes', 'tools']);
  await expect(scrub()).rejects.toThrow(new RegExp(`${cause}.*VACUUM FULL notes`));
  expect([await marked(), await query(SCHEMA)]).toEqual([[], before]);
});
