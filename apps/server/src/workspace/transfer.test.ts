import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { op } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { backUpWorkspace, copyWorkspace, readSettings } from '../index.ts';
import { serveAgents } from '../testing/agents.ts';
import { scratchFile, usePostgres } from '../testing/databases.ts';

const postgres = usePostgres();

test('a backup of a serving workspace, and a copy of a stopped one, carry on its conversations, with its secrets', async () => {
  const { optree, saveLive, converse, dataDir, close } = await serveAgents();
  await optree.secrets.set({ name: 'PIN', value: '4321' });
  const tool = await saveLive([op('send_dtmf', { digits: '{{secrets.PIN}}{{userdata.end}}' })]);
  const conversation = await converse({ tools: [tool] }, { channel: 'phone', userdata: { end: '#' } });
  const settings = readSettings({ OPTREE_DATA_DIR: dataDir, OPTREE_ENCRYPTION_KEY: 'ab'.repeat(32) });
  const [folder, url] = [scratchFile('restored'), await postgres().createDatabase()];
  mkdirSync(folder);
  await backUpWorkspace(settings, join(folder, 'optree.db'));
  await expect(copyWorkspace(settings, url)).rejects.toThrow(/server is using .*Stop it/);
  await close();
  await copyWorkspace(settings, url);
  for (const env of [{ OPTREE_DATA_DIR: folder }, { OPTREE_DATABASE_URL: url }]) {
    expect((await (await serveAgents(env)).call(conversation, tool)).effects).toMatchObject([{ digits: '4321#' }]);
  }
});

test('a folder with no workspace is named', async () => {
  const settings = readSettings({ OPTREE_DATA_DIR: scratchFile('mistyped') });
  await expect(backUpWorkspace(settings, scratchFile())).rejects.toThrow(/no workspace in .*mistyped/);
});
