import { op, say } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { serveAgents, use } from '../testing/agents.ts';
import { refusalOf } from '../testing/server.ts';

const statusOf = async (call) => (await refusalOf(call)).status;

test.each(['agents', 'tasks'])('%s are created, read, changed, published and deleted as tools are', async (table) => {
  const { optree, saveLive } = await serveAgents();
  const api = optree[table];
  const tool = await saveLive([say('a')]);
  const made = await api.create({ name: 'Front desk' });
  expect(made).toMatchObject({ revision: 1, published_version: null, pins: [] });
  expect(await statusOf(api.create({ name: 'Front desk' }))).toBe(409);
  expect(await statusOf(api.create({ name: 'b', tool: [] }))).toBe(422);

  await api.update(made.id, { ...made, tools: [use(tool)] }, { revision: 1 });
  expect(await statusOf(api.update(made.id, { name: 'stale' }, { revision: 1 }))).toBe(412);
  expect(await api.publish('Front desk')).toMatchObject({ version: 1, warnings: [] });
  expect((await api.list()).items).toMatchObject([{ draft_changed: false, pins: [{ tool_id: tool.id, version: 1 }] }]);

  expect(await api.update(made.id, { tools: [] })).toMatchObject({ name: 'Front desk', draft_changed: true });
  expect((await refusalOf(optree.tools.delete(tool.id))).message).toContain('"Front desk"');
  await api.delete(made.id);
  expect(await statusOf(api.get(made.id))).toBe(404);
  await optree.tools.delete(tool.id);
});

test('a task has no hooks, and cannot be deleted while an agent holds it', async () => {
  const { optree, liveAgent, liveTask } = await serveAgents();
  expect(await statusOf(optree.tasks.create({ name: 'a', on_enter: null }))).toBe(422);
  const task = await liveTask('verify', []);
  const agent = await liveAgent({ tasks: [task] });
  await optree.agents.update(agent.id, { tasks: [] });
  expect(await statusOf(optree.tasks.delete(task.id))).toBe(409);
  await optree.agents.publish(agent.id);
  await optree.tasks.delete(task.id);
});

test('every problem is reported at once, each with its field, and publish refuses the same', async () => {
  const { optree, save, saveLive, liveTask } = await serveAgents();
  const [plain, draft] = [await saveLive([say('a')]), await save([say('a')])];
  const transfers = await saveLive([op('transfer', { destination: '+14155550123' })]);
  const handsOff = await saveLive([op('handoff', { agent_name: 'Billing' })]);
  const [task, unpublished] = [await liveTask('verify', [plain]), await optree.tasks.create({ name: 'pay' })];
  await optree.tools.publish(plain.id);
  const agent = await optree.agents.create({
    name: 'Desk',
    tools: [plain, plain, draft, { id: 'gone' }, handsOff].map(use),
    tasks: [task, task, unpublished].map(({ id }) => ({ task_id: id })),
    on_exit: use(transfers),
  });
  const { issues, errors } = await optree.agents.validate(agent.id);
  expect(issues.map(({ severity, field }) => `${severity} ${field}`).sort()).toEqual([
    'error on_exit.tool_id',
    'error tasks.1.task_id',
    'error tasks.2.task_id',
    'error tools.1.tool_id',
    'error tools.2.tool_id',
    'error tools.3.tool_id',
    'warning tasks.0.task_id',
    'warning tools.4.tool_id',
  ]);
  expect(await refusalOf(optree.agents.publish(agent.id))).toMatchObject({ status: 400, detail: { errors } });

  const validate = async (draft) => (await optree.agents.validate(agent.id, { draft })).issues;
  expect(await validate({ tools: [], tasks: [], on_exit: null })).toEqual([]);
  expect(await validate({ timezone: 'Mars/Olympus' })).toMatchObject([{ field: 'timezone' }]);
});
