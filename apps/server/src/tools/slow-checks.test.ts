// On SQLite, any write waits for an open transaction. Each of these would hang if the compiler ran inside one.
import { checkTool, freezeTool, scriptFacts } from '@optree/runtime';
import { http, op, say, script } from '@optree/tree/testing';
import { expect, test, vi } from 'vitest';
import { serveAgents, use } from '../testing/agents.ts';
import { refusalOf } from '../testing/server.ts';

vi.mock('@optree/runtime', { spy: true });
const real = await vi.importActual('@optree/runtime');
const spies = { checkTool, freezeTool, scriptFacts };

/** Does `work` in the middle of the next use of the compiler by that name. */
function during(name: keyof typeof spies, work: () => Promise<unknown>) {
  const done = vi.fn(work);
  vi.mocked(spies[name]).mockImplementationOnce(async (...args) => {
    const result = await real[name](...args);
    await done();
    return result;
  });
  return done;
}

test('a conversation starts while a publish, a rollback or a placement compiles', async () => {
  const { optree, saveLive, liveAgent } = await serveAgents();
  const hook = await saveLive([script('return 1;')]);
  const [agent, other] = [await optree.agents.create({ name: 'desk', on_exit: use(hook) }), await liveAgent()];
  for (const [name, release] of [
    ['scriptFacts', () => optree.agents.publish(agent.id)],
    ['freezeTool', () => optree.tools.publish(hook.id)],
    ['scriptFacts', () => optree.tools.publish(hook.id, { update_agents: true })],
    ['checkTool', () => optree.tools.rollback(hook.id, 1)],
  ] as const) {
    const started = during(name, () => optree.conversations.create({ agent_id: other.id }));
    await release();
    expect(started).toHaveResolved();
  }
});

test('a secret or an agent that is deleted during the check stops the release', async () => {
  const { optree, save, saveLive, liveAgent } = await serveAgents();
  const secret = await optree.secrets.set({ name: 'TOKEN', value: 'a-long-token' });
  const reader = await saveLive([http('https://a.example/', { headers: { token: '{{secrets.TOKEN}}' } })]);
  await optree.tools.update(reader.id, { operations: [say('hi')] });
  await optree.tools.publish(reader.id);
  during('checkTool', () => optree.secrets.delete(secret.id));
  expect((await refusalOf(optree.tools.rollback(reader.id, 1))).message).toContain('TOKEN');

  const target = await liveAgent();
  const forward = await save([op('handoff', { target_agent_id: target.id })]);
  during('checkTool', () => optree.agents.delete(target.id));
  expect((await refusalOf(optree.tools.publish(forward.id))).message).toContain('names no agent');
});

test('a publish during the check is neither missed nor undone', async () => {
  const { optree, saveLive } = await serveAgents();
  const [hook, extra] = [await saveLive([script('return 1;')]), await saveLive([say('hi')])];
  const { id } = await optree.agents.create({ name: 'desk', on_exit: use(hook) });
  during('scriptFacts', () => optree.tools.publish(hook.id));
  await optree.agents.publish(id);
  expect((await optree.agents.get(id)).pins).toEqual([{ ...use(hook), version: 2 }]);

  await optree.agents.update(id, { tools: [use(extra)] });
  during('scriptFacts', () => optree.agents.publish(id));
  await optree.tools.publish(hook.id, { update_agents: true });
  expect((await optree.agents.get(id)).pins).toEqual([
    { ...use(extra), version: 1 },
    { ...use(hook), version: 3 },
  ]);
});
