import { expect, test } from 'vitest';
import { HistoryCipher } from '../crypto/history-cipher.ts';
import { NumberKeys } from '../crypto/number-keys.ts';
import { rowOf, snapshotOf } from '../history/run-row.ts';
import { ENCRYPTION_KEY, openStore, scratchFile, usePostgres } from '../testing/databases.ts';
import { newRun } from '../testing/new-run.ts';
import { copyToPostgres } from './copy.ts';

const postgres = usePostgres();

test('a workspace reads the same in PostgreSQL, which must be empty', async () => {
  const [sqliteFile, postgresUrl] = [scratchFile(), await postgres().createDatabase()];
  const source = await openStore({ sqliteFile });
  const tool = await source.tools.create({ name: 'a', description: 'x\0y' }, ['KEY']);
  await source.tools.versions.publish(tool.id, { source: tool.draft, frozen: {}, changelog: null, uses: [] });
  await source.secrets.put('KEY', 'sealed');
  const connection = { id: 'c', name: 'crm', base_url: 'https://shop.example', updated_at: '', auth: 'a', tokens: 't' };
  await source.connections.put(connection);
  const cipher = new HistoryCipher(ENCRYPTION_KEY);
  const snapshot = snapshotOf(cipher, { operations: [], defaults: {} });
  await source.runs.write(
    Array.from({ length: 70 }, () => rowOf(cipher, new NumberKeys(ENCRYPTION_KEY), newRun({ ok: false }), snapshot)),
    [snapshot],
    [],
  );
  await source.conversations.create({ id: 'c', revision: 1, active_at: Date.now(), ended_at: null, state: 's' });
  await source.calls.claim({ conversation_id: 'c', call_key: 'k', id: 'i', fingerprint: 'f' });

  expect(await copyToPostgres(sqliteFile, postgresUrl, ENCRYPTION_KEY)).toMatchObject({
    tools: 1,
    connections: 1,
    history: 70,
    calls: 1,
    keys: 0,
  });
  const read = (store) =>
    Promise.all([
      store.tools.get('a'),
      store.secrets.all(),
      store.connections.find('crm'),
      store.secrets.usedBy('KEY'),
      store.meta.claim('encryption_check', 'other'),
      store.runSearch
        .list({ limit: 100, offset: 0 })
        .then(({ items }) => items.map((run) => ({ ...run, error: cipher.decrypt(run.run_id, 'error', run.error) }))),
      store.runs.bytes(),
      store.conversations.get('c'),
    ]);
  expect(await read(await openStore({ postgresUrl }))).toEqual(await read(source));
  await expect(copyToPostgres(sqliteFile, postgresUrl, ENCRYPTION_KEY)).rejects.toThrow(/already holds a workspace/);
});
