import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { op, say } from '@optree/tree/testing';
import { expect, onTestFinished, test } from 'vitest';
import { serveAgents, spoken, use } from '../testing/agents.ts';
import { ADMIN_KEY, refusalOf } from '../testing/server.ts';

async function workspace() {
  const server = await serveAgents();
  const { tools } = server.optree;
  return {
    ...server,
    tools,
    heard: (...names: string[]) =>
      Promise.all(
        names.map((name) =>
          tools.invoke(name).then(
            (result) => spoken(result)[0],
            ({ status }) => status,
          ),
        ),
      ),
    async publishAs(id: string, name: string) {
      await tools.update(id, { name });
      await tools.publish(id);
    },
    async mcp(path: string) {
      const client = new Client({ name: 'test', version: '1' });
      const requestInit = { headers: { authorization: `Bearer ${ADMIN_KEY}` } };
      await client.connect(new StreamableHTTPClientTransport(new URL(path, server.url), { requestInit }));
      onTestFinished(() => client.close());
      return client;
    },
  };
}

test("a tool's name changes with a publish or a rollback, and not with a save or a restore", async () => {
  const { tools, saveLive, heard, mcp } = await workspace();
  const { id } = await saveLive([say('open')], { name: 'hours' });
  const client = await mcp('/mcp');
  async function expectCalled(name: string, other: string) {
    expect(await heard(name, id, other)).toEqual(['open', 'open', 404]);
    expect((await client.listTools()).tools).toMatchObject([{ name }]);
    expect(await client.callTool({ name })).toMatchObject({ content: [{ text: 'open' }] });
    await expect(client.callTool({ name: other })).rejects.toThrow(/no published tool/);
    expect(await tools.get(name)).toMatchObject({ id, live_name: name });
    expect((await tools.list({ q: name.toUpperCase() })).items).toMatchObject([{ id, live_name: name }]);
  }
  await tools.update(id, { name: 'times' });
  await expectCalled('hours', 'times');
  await tools.publish(id);
  await expectCalled('times', 'hours');
  await tools.restore(id, 1);
  await expectCalled('times', 'hours');
  await tools.update(id, { name: 'times' });
  await tools.rollback(id, 1);
  await expectCalled('hours', 'times');
});

test('a live name stays taken until its tool is published under another, or deleted', async () => {
  const { tools, save, saveLive, heard, publishAs } = await workspace();
  const [a, b] = [await saveLive([say('A')], { name: 'a' }), await saveLive([say('B')], { name: 'b' })];
  await tools.update(a.id, { name: 'spare' });
  for (const take of [() => save([], { name: 'a' }), () => tools.update(b.id, { name: 'a' })]) {
    expect(await refusalOf(take())).toMatchObject({ status: 409, message: expect.stringContaining('"spare"') });
  }
  await tools.publish(a.id);
  await publishAs(b.id, 'a');
  await publishAs(a.id, 'b');
  expect(await heard('a', 'b', 'spare')).toEqual(['B', 'A', 404]);
  for (const goBack of [() => tools.rollback(a.id, 1), () => tools.restore(a.id, 1)]) {
    expect((await refusalOf(goBack())).status).toBe(409);
  }
  expect(await heard('a', 'b')).toEqual(['B', 'A']);
  await tools.delete(b.id);
  await tools.rollback(a.id, 1);
  expect(await heard('a', 'b')).toEqual(['A', 404]);
});

test('a draft cannot stop a rollback, nor take its callers', async () => {
  const { tools, save, saveLive, heard, publishAs } = await workspace();
  const { id } = await saveLive([say('old')], { name: 'hours' });
  await publishAs(id, 'times');
  const draft = await save([say('new')], { name: 'hours' });
  await tools.rollback(id, 1);
  await tools.update(draft.id, { description: 'It can still be saved.' });
  expect((await refusalOf(tools.publish(draft.id))).status).toBe(409);
  expect(await tools.get(draft.id)).toMatchObject({ live_name: null, versions: [] });
  expect(await heard('hours')).toEqual(['old']);
});

test('conversations, handoffs and MCP reach an agent by its live name', async () => {
  const { optree, saveLive, liveAgent, call, mcp } = await workspace();
  const billing = await liveAgent({ name: 'billing', tools: [await saveLive([say('paid')], { name: 'pay' })] });
  const forward = await saveLive([op('handoff', { agent_name: 'billing' })]);
  const desk = await liveAgent({ tools: [forward] });
  const start = (agent_id: string) => optree.conversations.create({ agent_id });

  expect(await optree.agents.update(billing.id, { name: 'accounts' })).toMatchObject({ live_name: 'billing' });
  expect(await start('billing')).toMatchObject({ agent_name: 'billing' });
  expect((await refusalOf(start('accounts'))).status).toBe(404);
  expect((await refusalOf(optree.agents.create({ name: 'billing' }))).status).toBe(409);
  expect(await call(await start(desk.id), forward)).toMatchObject({ ok: true });
  expect((await (await mcp('/mcp/agents/billing')).listTools()).tools).toMatchObject([{ name: 'pay' }]);
  expect((await optree.agents.validate(desk.id)).warnings).toEqual([]);

  await optree.tools.publish('pay', { update_agents: true });
  expect(await start('billing')).toMatchObject({ agent_name: 'billing' });

  expect((await optree.agents.publish(billing.id)).warnings).toEqual([expect.stringContaining('call it "billing"')]);
  expect(await start('accounts')).toMatchObject({ agent_name: 'accounts' });
  expect((await refusalOf(start('billing'))).status).toBe(404);
  expect((await optree.agents.validate(desk.id)).warnings).toEqual([expect.stringContaining('"billing"')]);
});

test('inside an agent, a tool and a task keep the names of their pinned versions', async () => {
  const { optree, saveLive, liveTask, liveAgent, call, publishAs } = await workspace();
  const tool = await saveLive([say('checked')], { name: 'check' });
  const task = await liveTask('verify', [tool]);
  const agent = await liveAgent({ tools: [tool], tasks: [task] });
  await optree.tasks.update(task.id, { name: 'identify' });
  expect((await refusalOf(optree.tasks.create({ name: 'verify', tools: [use(tool)] }))).status).toBe(409);
  await optree.agents.publish(agent.id);
  await publishAs(tool.id, 'look_up');
  await optree.tasks.publish(task.id);
  const conversation = await optree.conversations.create({ agent_id: agent.id });
  for (const place of [{}, { task: 'verify' }])
    expect(spoken(await call(conversation, tool, place))).toEqual(['checked']);
});
