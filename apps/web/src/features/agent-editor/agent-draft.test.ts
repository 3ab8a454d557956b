import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../../../server/src/testing/server.ts';
import { createDraftStore } from '../../document/draft-store.ts';
import { Autosave } from '../../document/saving/autosave.ts';
import { createBackup } from '../../document/saving/backup.ts';
import { pickFields } from '../../document/saving/draft-fields.ts';
import { memoryStorage } from '../../testing/memory-storage.ts';
import { AGENT_DRAFT, migrateKeptEdits } from './agent-draft.ts';

async function start() {
  const { agents } = (await serve()).optree;
  const created = await agents.create({ name: 'Desk' });
  const [shared, ofTab] = [memoryStorage(), memoryStorage()];
  async function open() {
    const stored = await agents.get(created.id);
    migrateKeptEdits(stored.id, shared, ofTab);
    const document = createDraftStore(pickFields(stored, AGENT_DRAFT.fields));
    const autosave = new Autosave(document, stored, AGENT_DRAFT, agents, createBackup(stored.id, shared, ofTab));
    onTestFinished(() => autosave.close());
    autosave.recover();
    return { document, autosave };
  }
  return { agents, created, id: created.id, shared, ofTab, open };
}

test('changes to different fields merge, and an edit made during a save is saved too', async () => {
  const { agents, id, open } = await start();
  const { document, autosave } = await open();
  await agents.update(id, { timezone: 'Europe/Oslo' });
  document.update({ name: 'Front' });
  const saving = autosave.flush();
  await Promise.resolve();
  document.update({ name: 'Front desk' });
  expect(await saving).toMatchObject({ name: 'Front desk', timezone: 'Europe/Oslo' });
});

test.each([
  ['mine', 'Mine', 'Theirs'],
  ['theirs', 'Theirs', 'Mine'],
] as const)('a clash overwrites nothing until %s is chosen, and undo brings the other', async (side, name, other) => {
  const { agents, id, open } = await start();
  const { document, autosave } = await open();
  await agents.update(id, { name: 'Theirs', timezone: 'Asia/Tokyo' });
  document.update({ name: 'Mine', vars: { a: '1' } });
  await expect(autosave.flush()).rejects.toThrow('changed elsewhere');
  expect(autosave.clashesWith(await agents.get(id))).toEqual(['name']);
  autosave.resolve(side);
  expect(await autosave.flush()).toMatchObject({ name, vars: { a: '1' }, timezone: 'Asia/Tokyo' });
  document.undo();
  expect(await autosave.flush()).toMatchObject({ name: other, vars: { a: '1' } });
});

test('a refused edit is kept, with the reason', async () => {
  const { agents, open } = await start();
  const { document, autosave } = await open();
  await agents.create({ name: 'Billing' });
  document.update({ name: 'Billing' });
  await expect(autosave.flush()).rejects.toThrow('Billing');
  expect((await open()).document.getState().draft.name).toBe('Billing');
});

test('edits that version 0.1.0 kept in a tab come back, and merge with what was saved since', async () => {
  const { agents, created, id, shared, ofTab, open } = await start();
  const kept = { stored: created, edits: { vars: { a: '1' } }, trouble: { type: 'offline' } };
  ofTab.setItem(`optree.lineup.${id}`, JSON.stringify(kept));
  await agents.update(id, { timezone: 'Europe/Oslo' });
  expect(await (await open()).autosave.flush()).toMatchObject({ vars: { a: '1' }, timezone: 'Europe/Oslo' });
  expect([ofTab.getItem(`optree.lineup.${id}`), Object.keys(shared)]).toEqual([null, []]);
});
