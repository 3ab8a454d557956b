import { http, op, say } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { serveAgents } from '../testing/agents.ts';
import { heldApi, refusalOf } from '../testing/server.ts';

const patiently = { timeout: 20_000 };

test("hooks that hang in the idle sweep do not delay another agent's, and none is lost", async () => {
  const api = await heldApi();
  const { optree, liveAgent, converse } = await serveAgents({ OPTREE_ALLOW_HOSTS: api.host });
  const hung = await liveAgent({ on_exit: [http(api.url, { timeout: 120 })] });
  await Promise.all(Array.from({ length: 12 }, () => optree.conversations.create({ agent_id: hung.id })));
  const { id } = await converse({ on_exit: [say('Bye')] });
  await optree.settings.update({ conversation_idle_minutes: 0.001 });

  await expect.poll(async () => (await optree.runs.list({ conversation_id: id })).items, patiently).toHaveLength(1);
  await api.asked(8);
  expect(api.held).toHaveLength(8);
  api.answer();
  await api.asked(4);
  api.answer();
});

test('past its share a hook fails before it has any effect, and an end waits for room', async () => {
  const api = await heldApi();
  const { optree, liveAgent } = await serveAgents({ OPTREE_ALLOW_HOSTS: api.host, OPTREE_MAX_RUNS: '3' });
  const lingers = [say('Hello'), http(api.url, {}, { background_execution: true })];
  const agent = await liveAgent({ on_enter: lingers, on_exit: lingers });
  const start = () => optree.conversations.create({ agent_id: agent.id });
  const [first, second, third] = [await start(), await start(), await start()];
  expect(second.hooks).toMatchObject([{ ok: true }]);
  expect(third).toMatchObject({ effects: [], hooks: [{ ok: false, error: expect.stringMatching(/used its share/) }] });

  await optree.conversations.end(first.id);
  expect(await refusalOf(optree.conversations.end(second.id))).toMatchObject({ status: 503 });
  await api.asked(3);
  api.answer();
  await expect.poll(() => optree.conversations.end(second.id), patiently).toMatchObject({ hooks: [{ ok: true }] });
});

test.each([
  ['end_call', () => op('end_call'), 'ended'],
  ['handoff', (next) => op('handoff', { target_agent_id: next.id }), 'active'],
])('an on_exit past its share waits its turn after %s, and the caller does not', async (reason, leaveFor, status) => {
  const api = await heldApi();
  const server = await serveAgents({ OPTREE_ALLOW_HOSTS: api.host, OPTREE_MAX_RUNS: '4' });
  const { optree, saveLive, liveAgent, call } = server;
  const leave = await saveLive([leaveFor(await liveAgent({ on_enter: [say('Billing')] }))]);
  const report = http(`${api.url}{{args.exit_reason}}`, {}, { background_execution: true });
  const agent = await liveAgent({ tools: [leave], on_exit: [report] });
  const start = () => optree.conversations.create({ agent_id: agent.id });
  for (const _ of [1, 2]) await call(await start(), leave);
  await api.asked(2);

  const late = await start();
  const { hooks } = await call(late, leave);
  expect(hooks).toMatchObject(status === 'active' ? [{ hook: 'on_enter', ok: true }] : []);
  expect([(await optree.conversations.get(late.id)).status, api.held.length]).toEqual([status, 2]);
  api.answer();
  await api.asked(1);
  expect(api.held.map(({ req }) => req.url)).toEqual([`/${reason}`]);
  api.answer();
});
