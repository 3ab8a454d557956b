import { llm } from '@livekit/agents';
import { APOLOGY } from '@optree/tree';
import { http, op, say, script, takes } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { serveAgents } from '../testing/agents.ts';
import { merges } from '../testing/calls.ts';
import { calls, startSession } from '../testing/livekit.ts';
import { heldApi } from '../testing/server.ts';

const patiently = { timeout: 15_000 };
const SENT = JSON.stringify({ responses: [{ operation: 'http', response: { status: 'sent' } }] });

async function lookup(operations, fields, more = []) {
  const api = await heldApi();
  const server = await serveAgents({ OPTREE_ALLOW_HOSTS: api.host });
  const tool = await server.saveLive(operations(api), fields);
  const script = [calls(tool, { id: 'A1' }), { input: SENT, content: 'It was sent.' }, ...more];
  const room = await startSession(server, await server.liveAgent({ tools: [tool] }), script);
  const turn = room.user(tool.name);
  await api.asked();
  return { ...room, api, turn, tool };
}

test('a filler line is spoken while the lookup runs, and then the model answers from its response', async () => {
  const { api, hears } = await lookup(({ url }) => [say('Finding {{args.id}}.'), http(url)], takes('id'));
  await hears('Finding A1.');
  api.answer({ status: 'sent' });
  await hears('Finding A1.', 'It was sent.');
});

test('a silent tool speaks its own lines each time, and the model is not asked for more', async () => {
  const server = await serveAgents();
  const tool = await server.saveLive([op('say', { text: 'One.', wait_for_playback: true }), say('Two.')]);
  const { user, hears, prompts, session } = await startSession(server, await server.liveAgent({ tools: [tool] }), [
    calls(tool),
  ]);
  await user(tool.name);
  await hears('One.', 'Two.');
  await user(tool.name);
  await hears('One.', 'Two.', 'One.', 'Two.');
  await session.close();
  expect(prompts).toHaveLength(2);
});

test('the model sees notes, failures and what to phrase', async () => {
  const server = await serveAgents();
  const broken = await server.saveLive([op('add_message', { text: 'A regular.' }), script('throw new Error("no");')]);
  const phrased = await server.saveLive([op('generate_reply', { instructions: 'instructions: thank' })]);
  const { user, hears, prompts } = await startSession(server, await server.liveAgent({ tools: [broken, phrased] }), [
    calls(broken),
    calls(phrased),
    { input: 'instructions: thank', content: 'Thank you.' },
  ]);
  await user(broken.name);
  expect(prompts[1]).toEqual(expect.arrayContaining(['system: A regular.', `error: ${APOLOGY}`]));
  await user(phrased.name);
  await hears('Thank you.');
});

test('a long_running_task lets the talk go on, and its answer comes later', async () => {
  const { api, turn, user, hears, prompts } = await lookup(({ url }) => [http(url)], { long_running_task: true }, [
    { input: 'Hello?', content: 'Still here.' },
  ]);
  await turn;
  await user('Hello?');
  await hears('Still here.');
  api.answer({ status: 'sent' });
  await expect.poll(() => prompts.at(-1), patiently).toContainEqual(expect.stringContaining('"status":"sent"'));
});

test('an interrupted call goes on, and the model learns its answer once', async () => {
  const { api, session, user, prompts } = await lookup(({ url }) => [http(url)]);
  await session.interrupt().await;
  api.answer({ status: 'sent' });
  await expect.poll(() => JSON.stringify(session.currentAgent.chatCtx.items), patiently).toContain('sent');
  await user('And?');
  expect(prompts.at(-1).filter((line) => line === `output: ${SENT}`)).toHaveLength(1);
});

test('a call that the model sends again after an interruption runs once, and is heard of once', async () => {
  const { api, tool, session, user, prompts, hears } = await lookup(({ url }) => [http(url), say('Found.')]);
  await session.interrupt().await;
  const merged = merges();
  user(tool.name);
  await merged();
  api.answer({ status: 'sent' });
  await hears('Found.', 'It was sent.');
  await user('And?');
  expect([api.held, prompts.at(-1).filter((line) => line === `output: ${SENT}`).length]).toEqual([[], 1]);
});

test('disable_interruptions holds the turn', async () => {
  const { api, session, hears } = await lookup(({ url }) => [http(url)], { disable_interruptions: true });
  session.interrupt();
  api.answer({ status: 'sent' });
  await hears('It was sent.');
});

test('a 64-bit id reaches the tool as the model wrote it', async () => {
  const server = await serveAgents();
  const tool = await server.saveLive([say('{{args.id}}')], {
    json_schema: { properties: { id: { type: 'integer' } } },
  });
  const { user, hears } = await startSession(server, await server.liveAgent({ tools: [tool] }), [
    calls(tool, { id: JSON.rawJSON('9007199254740993') }),
  ]);
  await user(tool.name);
  await hears('9007199254740993');
});

test("a task has its own tools, and returns to its agent's", async () => {
  const server = await serveAgents();
  const check = await server.saveLive([say('Checked.')]);
  const own = await server.saveLive([say('Back.')]);
  const agent = await server.liveAgent({
    name: 'desk',
    tools: [own],
    tasks: [await server.liveTask('verify', [check])],
  });
  const done = llm.tool({ name: 'done', description: 'Ends the task.', execute: async () => task.complete('ok') });
  const verify = llm.tool({ name: 'verify', description: 'Starts the task.', execute: () => task.run() });
  const script = [...[verify, check, done, own].map((tool) => calls(tool)), { input: '"ok"', content: 'Verified.' }];
  const room = await startSession(server, agent, script, { agents: { desk: { tools: [verify] } } });
  const task = room.agent.task('verify', { instructions: 'Verify.', tools: [done] });
  expect(() => room.agent.task('other', { instructions: '' })).toThrow('has no task "other"');

  const verified = room.user('verify');
  await expect.poll(() => room.session.currentAgent === task, patiently).toBe(true);
  await room.session.waitForIdle();
  await room.user(check.name);
  await room.hears('Checked.');
  room.user('done');
  await verified;
  await room.user(own.name);
  await room.hears('Checked.', 'Verified.', 'Back.');
});
