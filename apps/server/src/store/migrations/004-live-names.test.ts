import { describe, expect, test } from 'vitest';
import { columnsOf } from '../../drafts/draft-rows.ts';
import { ENCRYPTION_KEY, openStore, useDatabases } from '../../testing/databases.ts';
import { Bus } from '../bus.ts';
import { Session } from '../session.ts';
import { openBackend } from '../store.ts';
import { migrate } from './migrate.ts';

/** In the order of publishing: the id, the draft's name, the live version's name, and the live name afterwards. */
const ROWS = [
  ['unchanged', 'same', 'same', 'same'],
  ['renamed', 'times', 'hours', 'hours'],
  ['draft on a live name', 'hours', null, null],
  ['swapped 1', 'b', 'a', 'a'],
  ['swapped 2', 'a', 'b', 'b'],
  ['replacement', 'book', 'book', 'book'],
  ['replaced', 'book_old', 'book', 'book_old'],
  ['earlier', 'pay_1', 'pay', 'pay_1'],
  ['later', 'pay_2', 'pay', 'pay'],
  ['both names taken', 'pay', 'same', 'both names taken'],
] as const;
const TABLES = ['tools', 'agents', 'tasks'] as const;

describe.each(useDatabases())('%s', (_, emptyDatabase) => {
  test('each that is live gets a live name of its own', async () => {
    const location = await emptyDatabase();
    const backend = await openBackend(location);
    await migrate(new Session(backend, new Bus(backend)), ENCRYPTION_KEY, { upTo: 3 });
    const idOf = (table, label) => `${table} ${label}`;
    for (const table of TABLES) {
      for (const [index, [label, name, published]] of ROWS.entries()) {
        const [id, at] = [idOf(table, label), new Date(index).toISOString()];
        const { sort_name: _, ...columns } = columnsOf({ name });
        const row = { ...columns, id, revision: 2, published_version: published && 1, created_at: at };
        await backend.db.insertInto(table).values(row).execute();
        if (!published) continue;
        const frozen = JSON.stringify(
          table === 'tools'
            ? { tool: { name: published, silent: false, operations: [] } }
            : { source: { name: published }, tasks: [], pins: [] },
        );
        const version = { owner_id: id, version: 1, fingerprint: '', changelog: 'null', published_at: at, frozen };
        await backend.db.insertInto('versions').values(version).execute();
      }
    }
    await backend.db.destroy();

    const store = await openStore(location);
    for (const table of TABLES) {
      for (const [label, name, , live] of ROWS) {
        const id = idOf(table, label);
        expect(await store[table].get(id)).toMatchObject({ draft: { name }, live_name: live === label ? id : live });
      }
    }
  });
});
