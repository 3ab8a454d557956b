import { expect, test } from 'vitest';
import { serve } from '../../../../server/src/testing/server.ts';
import { AgentDraft } from './agent-draft.ts';

async function open() {
  const { optree } = await serve();
  const { agents } = optree;
  const stored = await agents.create({ name: 'Desk' });
  const network = { loses: '' };
  const update: typeof agents.update = async (...values) => {
    if (network.loses === 'request') throw new TypeError('fetch failed');
    const answer = await agents.update(...values);
    if (network.loses === 'answer') throw new TypeError('fetch failed');
    return answer;
  };
  const draft = new AgentDraft({ get: agents.get, update }, stored);
  return { agents, id: stored.id, draft, network, state: draft.state.getState };
}

test('an edit made while a save is on its way is saved too', async () => {
  const { agents, id, draft, state } = await open();
  draft.edit({ name: 'Front' });
  const saving = draft.sync();
  await Promise.resolve();
  draft.edit({ name: 'Front desk' });
  await saving;
  await expect.poll(() => state().edits).toEqual({});
  expect(await agents.get(id)).toMatchObject({ name: 'Front desk' });
});

test('with no edits it writes nothing, and takes in what changed elsewhere', async () => {
  const { agents, id, draft, state } = await open();
  const theirs = await agents.update(id, { timezone: 'Europe/Oslo' });
  await draft.sync();
  expect(state().stored).toEqual(theirs);
});

test('changes to different fields merge', async () => {
  const { agents, id, draft, state } = await open();
  await agents.update(id, { timezone: 'Europe/Oslo' });
  draft.edit({ name: 'Mine' });
  await draft.sync();
  expect(state()).toMatchObject({ stored: { name: 'Mine', timezone: 'Europe/Oslo' }, trouble: null });
});

test.each([
  ['mine', 'Mine'],
  ['theirs', 'Theirs'],
] as const)('a clash on one field overwrites nothing until %s is chosen', async (choice, name) => {
  const { agents, id, draft, state } = await open();
  await agents.update(id, { name: 'Theirs' });
  draft.edit({ name: 'Mine', vars: { a: '1' } });
  await draft.sync();
  expect(state().trouble).toMatchObject({ type: 'conflict', fields: ['name'] });
  expect(await agents.get(id)).toMatchObject({ name: 'Theirs' });
  draft.resolve(choice);
  await draft.sync();
  expect(await agents.get(id)).toMatchObject({ name, vars: { a: '1' } });
});

test.each(['request', 'answer'])('a lost %s is tried again, and is no conflict', async (lost) => {
  const { agents, id, draft, network, state } = await open();
  network.loses = lost;
  draft.edit({ name: 'Mine' });
  await draft.sync();
  expect(state()).toMatchObject({ edits: { name: 'Mine' }, trouble: { type: 'offline' } });
  network.loses = '';
  await expect.poll(() => state().trouble, { timeout: 20_000 }).toBeNull();
  expect(await agents.get(id)).toMatchObject({ name: 'Mine' });
});

test('a refused edit is kept, with the reason', async () => {
  const { agents, draft, state } = await open();
  await agents.create({ name: 'Billing' });
  draft.edit({ name: 'Billing' });
  await draft.sync();
  expect(state()).toMatchObject({
    edits: { name: 'Billing' },
    trouble: { reason: expect.stringContaining('Billing') },
  });
});
