import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { Optree } from '@optree/client';
import { expect, test } from 'vitest';
import { ADMIN_KEY, greet, optree, scratch, workspace } from '../testing/cli.ts';
import { start } from '../testing/process.ts';

test('a backup of a running server can be served, and is never overwritten', async () => {
  const [{ tools, dataDir }, restored] = [await workspace(), scratch()];
  await tools.create(greet());
  const words = ['backup', join(restored.path, 'optree.db'), '--data-dir', dataDir];
  expect(await optree(...words)).toMatchObject({ status: 0 });
  expect(await optree(...words)).toMatchObject({ status: 1, stderr: expect.stringContaining('already exists') });

  copyFileSync(join(dataDir, 'encryption.key'), join(restored.path, 'encryption.key'));
  const server = start(['serve', '--port', '0', '--data-dir', restored.path], { OPTREE_ADMIN_KEY: ADMIN_KEY });
  await server.prints(/#key=/);
  const url = /http[^#]+/.exec(server.printed.stdout)?.[0] ?? '';
  expect(await new Optree({ url, key: ADMIN_KEY }).tools.get('greet')).toMatchObject(greet());
});
