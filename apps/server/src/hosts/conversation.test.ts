import { once } from 'node:events';
import { AgentConversation, anthropicTool, openAiTool } from '@optree/client';
import { APOLOGY } from '@optree/tree';
import { http, keeps, op, say, set, takes } from '@optree/tree/testing';
import { expect, test, vi } from 'vitest';
import { serveAgents } from '../testing/agents.ts';
import { merges } from '../testing/calls.ts';
import { throughProxy } from '../testing/proxy.ts';
import { heldApi } from '../testing/server.ts';

const patiently = { timeout: 20_000 };
const transfer = op('transfer', { destination: '+14155550123' });

async function open(optree, agent, handlers = {}, start = {}) {
  const heard = [];
  const errors = [];
  const base = { say: ({ text }) => heard.push(text), onError: (error) => errors.push(error) };
  const conversation = await AgentConversation.open(optree, { agent_id: agent.id, ...start }, { ...base, ...handlers });
  return { conversation, heard, errors };
}

test("a model's call runs, with its filler said during the lookup and the hooks around it", async () => {
  const api = await heldApi();
  const { optree, saveLive, liveAgent } = await serveAgents({ OPTREE_ALLOW_HOSTS: api.host });
  const find = await saveLive([say('Finding {{args.id}}.'), http(api.url), set('seen', true, 'userdata')], takes('id'));
  const hooks = { on_enter: [say('Hello.')], on_exit: [say('Bye.')], on_user_turn_completed: [say('Mm.')] };
  const { conversation, heard } = await open(optree, await liveAgent({ tools: [find], ...hooks }));
  const named = { name: find.name, description: find.description };
  expect(conversation.tools.map(openAiTool)).toEqual([
    { type: 'function', function: { ...named, parameters: find.json_schema } },
  ]);
  expect(conversation.tools.map(anthropicTool)).toEqual([{ ...named, input_schema: find.json_schema }]);

  await conversation.turn('Where is it?');
  const call = { id: 'call_1', name: find.name, arguments: '{"id": "A1"}' };
  const answering = conversation.call(call);
  await api.asked();
  await expect.poll(() => heard, patiently).toContain('Finding A1.');
  api.answer({ status: 'sent' });
  const answer = await answering;
  expect(answer).toMatchObject({ llm_response: expect.stringContaining('"sent"'), llm_is_error: false });
  expect(await conversation.call(call)).toEqual(answer);
  expect(conversation.userdata).toEqual({ seen: true });
  await Promise.all([conversation.end(), conversation.end()]);
  expect(heard).toEqual(['Hello.', 'Mm.', 'Finding A1.', 'Bye.']);
});

test("a model's mistakes are told to it, and a 64-bit id keeps its digits", async () => {
  const { optree, saveLive, liveAgent } = await serveAgents();
  const { name, id } = await saveLive([say('{{args.id}}')], {
    json_schema: { properties: { id: { type: 'integer' } } },
  });
  const { conversation, heard, errors } = await open(optree, await liveAgent({ tools: [{ id }] }));
  const refuses = async (call, words) =>
    expect(await conversation.call({ name, ...call })).toMatchObject({
      llm_is_error: true,
      llm_response: expect.stringMatching(words),
    });
  await refuses({ name: 'nothing' }, /has no tool "nothing"/);
  await refuses({ arguments: '{"id": ' }, /not valid JSON/);
  for (const text of ['[]', '7', '9007199254740993']) await refuses({ arguments: text }, /must be a JSON object/);
  await refuses({ arguments: { id: 'seven' } }, /invalid at id/);
  await conversation.call({ name, arguments: '{"id": 9007199254740993}' });
  await conversation.call({ name, arguments: { id: 9007199254740995n } });
  expect(heard).toEqual(['9007199254740993', '9007199254740995']);

  await optree.conversations.end(conversation.id);
  await refuses({}, /has ended/);
  expect([conversation.ended, errors]).toEqual([true, []]);
});

test("a handoff changes the tools between one agent's on_exit and the next one's on_enter", async () => {
  const { optree, saveLive, liveAgent } = await serveAgents();
  const refund = await saveLive([op('end_call')]);
  await liveAgent({ name: 'billing', tools: [refund], on_enter: [say('Billing.')] });
  const pass = await saveLive([op('handoff', { agent_name: 'billing', message: 'Over to billing.' })]);
  const { conversation, heard } = await open(optree, await liveAgent({ tools: [pass], on_exit: [say('Leaving.')] }));
  const handoff = () => heard.push([conversation.agent.name, conversation.tools[0].name]);
  expect(await conversation.call(pass, { handoff })).toMatchObject({ llm_response: null });
  expect(heard).toEqual(['Over to billing.', 'Leaving.', ['billing', refund.name], 'Billing.']);
  await conversation.call({ name: refund.name });
  expect(conversation.ended).toBe(true);
});

test('a transfer is answered by its handler, also when the caller leaves first', async () => {
  const { optree, saveLive, liveAgent } = await serveAgents();
  const { name, id } = await saveLive([transfer]);
  const { conversation } = await open(optree, await liveAgent({ tools: [{ id }] }), {}, { channel: 'phone' });
  const dial = (handler) => conversation.call({ name }, { transfer: handler });
  expect((await dial(undefined)).result.error).toMatch(/no handler for transfer/);
  expect((await dial(() => 'engaged')).result.error).toMatch(/connected, busy, no_answer/);
  expect((await dial(() => 'busy')).llm_response).toMatch(/busy/);
  expect(conversation.ended).toBe(false);
  const leaveFirst = async () => {
    await null;
    conversation.end();
    return 'connected';
  };
  expect((await dial(leaveFirst)).result).toMatchObject({ transferred: true });
  expect((await conversation.end()).hooks).toEqual([]);
});

test('a frontend_rpc is answered, one in the background holds up nothing, and a late one is not performed', async () => {
  const { optree, saveLive, liveAgent } = await serveAgents();
  const rpc = (method, fields, timeout = 60) => op('frontend_rpc', { method, timeout }, fields);
  const background = { background_execution: true };
  const tools = [
    await saveLive([rpc('slow', background), rpc('cart', keeps('n')), say('{{tooldata.n}}'), rpc('last', background)]),
    await saveLive([say('Slowly.'), rpc('late', {}, 0.01)]),
  ];
  const slow = Promise.withResolvers();
  const frontend_rpc = vi.fn(({ method }) => (method === 'slow' ? slow.promise : { n: 2 }));
  const { conversation, heard } = await open(optree, await liveAgent({ tools }), { frontend_rpc }, { channel: 'web' });
  const { result } = await conversation.call({ name: tools[0].name });
  expect(heard).toEqual(['2']);
  slow.resolve('shown');
  await expect.poll(async () => JSON.stringify(await optree.runs.get(result.run_id)), patiently).toContain('shown');

  // Timers of one length fire in the order that they were set.
  const untilTimedOut = (_, { signal }) =>
    (signal.aborted ? Promise.resolve() : once(signal, 'abort')).then(() => once(AbortSignal.timeout(10), 'abort'));
  expect((await conversation.call({ name: tools[1].name }, { say: untilTimedOut })).llm_response).toBe(APOLOGY);
  expect(frontend_rpc.mock.calls.map(([{ method }]) => method)).toEqual(['slow', 'cart', 'last']);
});

test('a call whose connection breaks runs once and says each line once, and with no server it says so', async () => {
  const api = await heldApi();
  const server = await serveAgents({ OPTREE_ALLOW_HOSTS: api.host });
  const { optree, proxy, cut } = await throughProxy(server);

  const { name, id } = await server.saveLive([say('Booking.'), http(api.url), say('Booked.')]);
  const { conversation, heard, errors } = await open(optree, await server.liveAgent({ tools: [{ id }] }));
  const answering = conversation.call({ name });
  await api.asked();
  await expect.poll(() => heard, patiently).toEqual(['Booking.']);
  cut();
  api.answer();
  expect((await answering).llm_is_error).toBe(false);
  expect([heard, api.held, errors]).toEqual([['Booking.', 'Booked.'], [], []]);

  proxy.on('connection', cut);
  cut();
  expect((await conversation.call({ name })).llm_response).toMatch(/not known whether/);
  expect(errors).toHaveLength(1);
});

test.each([
  ['turn', 'on_user_turn_completed', [op('handoff', { agent_name: 'billing' })], ['billing', false]],
  ['turn', 'on_user_turn_completed', [op('end_call')], ['desk', true]],
  ['end', 'on_exit', [], ['desk', true]],
])('%s, whose connection breaks, runs %s once and loses no effect', async (method, hook, last, state) => {
  const api = await heldApi();
  const server = await serveAgents({ OPTREE_ALLOW_HOSTS: api.host });
  const { optree, cut } = await throughProxy(server);
  await server.liveAgent({ name: 'billing' });
  const agent = await server.liveAgent({ name: 'desk', [hook]: [say('Wait.'), http(api.url), say('Bye.'), ...last] });
  const { conversation, heard, errors } = await open(optree, agent);
  const asking = conversation[method]('Hello.');
  await api.asked();
  await expect.poll(() => heard, patiently).toEqual(['Wait.']);
  cut();
  api.answer();
  expect((await asking).hooks).toMatchObject([{ hook, ok: true }]);
  expect([heard, api.held, errors]).toEqual([['Wait.', 'Bye.'], [], []]);
  expect([conversation.agent.name, conversation.ended]).toEqual(state);
});

test('an awaited effect is called off when its connection breaks, before the rest of the hook has run', async () => {
  const api = await heldApi();
  const server = await serveAgents({ OPTREE_ALLOW_HOSTS: api.host });
  const { optree, cut } = await throughProxy(server);
  const keys = op('send_dtmf', { digits: '1' }, { on_error: 'continue' });
  const agent = await server.liveAgent({ on_user_turn_completed: [keys, http(api.url)] });
  const calledOff = Promise.withResolvers();
  const send_dtmf = (_, { signal }) => {
    cut();
    return once(signal, 'abort').then(calledOff.resolve);
  };
  const { conversation } = await open(optree, agent, { send_dtmf }, { channel: 'phone' });
  const turn = conversation.turn('Hello.');
  await Promise.all([calledOff.promise, api.asked()]);
  api.answer();
  expect((await turn).hooks).toMatchObject([{ ok: true }]);
});

test('a line that waited its turn when the connection broke is still spoken', async () => {
  const server = await serveAgents();
  const { optree, cut } = await throughProxy(server);
  const played = (text) => op('say', { text, wait_for_playback: true }, { on_error: 'continue' });
  const agent = await server.liveAgent({ on_user_turn_completed: [say('One.'), played('Two.'), say('Three.')] });
  const [heard, retried] = [[], Promise.withResolvers()];
  const { turnStream } = optree.conversations;
  const attempts = vi.spyOn(optree.conversations, 'turnStream').mockImplementation(async function* (...request) {
    if (attempts.mock.calls.length > 1) retried.resolve();
    for await (const event of turnStream(...request)) {
      yield event;
      if (event.data.reply_id) cut();
    }
  });
  const { conversation } = await open(optree, agent, {
    say: ({ text }) => retried.promise.then(() => heard.push(text)),
  });
  await conversation.turn('Hello.');
  expect(heard).toEqual(['One.', 'Two.', 'Three.']);
});

test('the same words in two turns run the hook twice, also at once', async () => {
  const { optree, liveAgent } = await serveAgents();
  const { conversation, heard } = await open(optree, await liveAgent({ on_user_turn_completed: [say('Mm.')] }));
  await Promise.all([conversation.turn('Yes.'), conversation.turn('Yes.')]);
  expect(heard).toEqual(['Mm.', 'Mm.']);
});

test.each(['holds', 'breaks'])(
  'a reissued call says each line once, and answers after them, if the connection %s',
  async (fate) => {
    const api = await heldApi();
    const server = await serveAgents({ OPTREE_ALLOW_HOSTS: api.host });
    const { optree, cut } = await throughProxy(server);
    const { name, id } = await server.saveLive([say('Booking.'), http(api.url), say('Booked.'), op('end_call')]);
    const { conversation, heard, errors } = await open(optree, await server.liveAgent({ tools: [{ id }] }));
    const first = conversation.call({ name });
    await api.asked();
    await expect.poll(() => heard, patiently).toEqual(['Booking.']);
    if (fate === 'breaks') cut();
    const merged = merges();
    const second = conversation.call({ name });
    await merged();
    api.answer();
    expect((await second).result).toMatchObject({ ok: true, repeated: true });
    expect([heard, conversation.ended]).toEqual([['Booking.', 'Booked.'], true]);
    await first;
    expect([heard, api.held, errors]).toEqual([['Booking.', 'Booked.'], [], []]);
  },
);

test('a reissued call performs what an abandoned request did not get', async () => {
  const api = await heldApi();
  const { optree, saveLive, liveAgent } = await serveAgents({ OPTREE_ALLOW_HOSTS: api.host });
  const { name, id } = await saveLive([say('Booking.'), http(api.url), say('Booked.')]);
  const { conversation, heard } = await open(optree, await liveAgent({ tools: [{ id }] }));
  for await (const { event } of optree.conversations.callStream(conversation.id, { tool: name, call_id: 'a' })) {
    if (event === 'effect') break;
  }
  await api.asked();
  const merged = merges();
  const second = conversation.call({ name });
  await merged();
  api.answer();
  await second;
  expect(heard).toEqual(['Booked.']);
});
