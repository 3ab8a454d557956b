import { readdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { openStore, scratchFile } from '../testing/databases.ts';
import { backUp } from './backup.ts';

test('a backup taken while the workspace is written to holds every write answered before it', async () => {
  const [sqliteFile, copy] = [scratchFile(), scratchFile("it's a backup.db")];
  const { tools } = await openStore({ sqliteFile });
  const before = await tools.create({ name: 'before' }, []);
  await Promise.all([
    backUp(sqliteFile, copy),
    ...Array.from({ length: 50 }, (_, n) => tools.create({ name: `t${n}` }, [])),
  ]);
  expect([readdirSync(dirname(copy)).length, statSync(copy).mode & 0o777]).toEqual([1, 0o600]);
  expect(await (await openStore({ sqliteFile: copy })).tools.get('before')).toEqual(before);
  await expect(backUp(sqliteFile, copy)).rejects.toThrow(/already exists/);
});
