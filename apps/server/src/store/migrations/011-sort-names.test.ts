import { expect, test } from 'vitest';
import { columnsOf } from '../../drafts/draft-rows.ts';
import { ENCRYPTION_KEY, openStore, useDatabases } from '../../testing/databases.ts';
import { Bus } from '../bus.ts';
import { Session } from '../session.ts';
import { openBackend } from '../store.ts';
import { migrate } from './migrate.ts';

test.each(useDatabases())('%s sorts older and newer names together', async (_, emptyDatabase) => {
  const location = await emptyDatabase();
  const backend = await openBackend(location);
  await migrate(new Session(backend, new Bus(backend)), ENCRYPTION_KEY, { upTo: 10 });
  for (const name of ['Zoo', 'front_desk', 'Front office']) {
    const { sort_name: _, ...columns } = columnsOf({ name });
    await backend.db
      .insertInto('agents')
      .values({ ...columns, id: name, revision: 1, created_at: '' })
      .execute();
  }
  await backend.db.destroy();

  const { agents } = await openStore(location);
  await agents.create({ name: 'front hall' }, []);
  const { items } = await agents.list({ limit: 10, offset: 0 });
  expect(items.map(({ draft }) => draft.name)).toEqual(['front_desk', 'front hall', 'Front office', 'Zoo']);
});
