import { op, say } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { serveAgents, spoken } from '../testing/agents.ts';
import { refusalOf } from '../testing/server.ts';

async function pinned() {
  const server = await serveAgents();
  const tool = await server.saveLive([say('one')]);
  const task = await server.liveTask('verify', [tool]);
  const direct = await server.liveAgent({ name: 'Direct', tools: [tool] });
  const indirect = await server.liveAgent({ name: 'Through a task', tasks: [task] });
  const start = ({ id }) => server.optree.conversations.create({ agent_id: id });
  const heard = async () => [
    ...spoken(await server.call(await start(direct), tool)),
    ...spoken(await server.call(await start(indirect), tool, { task: 'verify' })),
  ];
  return { ...server, tool, direct, indirect, start, heard };
}

test('pins move on request, also through tasks, and no draft goes live with them', async () => {
  const { optree, call, tool, direct, indirect, start, heard } = await pinned();
  const ongoing = await start(direct);
  await optree.agents.update(direct.id, { tools: [] });
  await optree.tools.update(tool.id, { operations: [say('two')] });
  expect((await optree.tools.publish(tool.id)).agents_behind.map(({ name }) => name)).toEqual([
    'Direct',
    'Through a task',
  ]);
  expect(await heard()).toEqual(['one', 'one']);

  expect((await optree.tools.rollback(tool.id, 2, { update_agents: true })).agents_behind).toEqual([]);
  expect(await heard()).toEqual(['two', 'two']);
  expect(spoken(await call(ongoing, tool))).toEqual(['one']);
  expect((await optree.agents.list()).items.map(({ draft_changed }) => draft_changed)).toEqual([true, false]);
  await optree.agents.publish(indirect.id);
  expect(await heard()).toEqual(['two', 'two']);
});

test("if one agent's rules would break, neither the tool nor any agent changes", async () => {
  const { optree, tool, heard } = await pinned();
  await optree.tools.update(tool.id, { operations: [say('two'), op('handoff', { agent_name: 'Direct' })] });
  const { status, message } = await refusalOf(optree.tools.publish(tool.id, { update_agents: true }));
  expect([status, message]).toEqual([400, expect.stringMatching(/"Through a task".*handoff/)]);
  expect([(await optree.tools.get(tool.id)).versions.length, await heard()]).toEqual([1, ['one', 'one']]);
});
