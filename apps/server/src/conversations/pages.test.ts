import { keeps, op, say } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { serveAgents, spoken } from '../testing/agents.ts';
import { refusalOf, until } from '../testing/server.ts';
import { MAX_PAGES } from './pages.ts';

const readCart = [
  op('frontend_rpc', { method: 'read_cart', payload: { full: true }, timeout: 60 }, keeps('items')),
  say('{{tooldata.items}}'),
];

async function shop(parts = {}) {
  const server = await serveAgents();
  const tool = await server.saveLive(readCart);
  const agent = await server.liveAgent({ tools: [tool], ...parts });
  const start = () => server.optree.conversations.create({ agent_id: agent.id, channel: 'web' });
  async function connect(conversation) {
    const page = server.page(conversation);
    await until(page.events, 'connected');
    return page;
  }
  return { ...server, tool, agent, start, connect };
}

test('a page answers a call once, and only for its own conversation', async () => {
  const { call, tool, start, connect } = await shop();
  const conversation = await start();
  const [page, stranger] = [await connect(conversation), await connect(await start())];
  const calling = call(conversation, tool);
  const rpc = await until(page.events, 'rpc');
  expect(rpc).toMatchObject({ method: 'read_cart', payload: { full: true } });
  expect((await refusalOf(stranger.reply(rpc, { result: { items: 9 } }))).status).toBe(409);
  await page.reply(rpc, { result: { items: 2 } });
  expect(spoken(await calling)).toEqual(['2']);
  expect((await refusalOf(page.reply(rpc, { result: { items: 3 } }))).status).toBe(409);
});

test('a host that streams is not asked what a page has taken', async () => {
  const { optree, tool, start, connect } = await shop();
  const conversation = await start();
  const page = await connect(conversation);
  const events = Array.fromAsync(optree.conversations.callStream(conversation.id, { tool: tool.name }));
  await page.reply(await until(page.events, 'rpc'), { error: 'no cart' });
  expect(await events).toMatchObject([{ event: 'run_started' }, { data: { error_type: 'endpoint_error' } }]);
});

test('with no page the host is asked, and with no stream either the call fails at once', async () => {
  const { optree, call, tool, start } = await shop();
  const conversation = await start();
  expect(await call(conversation, tool)).toMatchObject({
    error_type: 'endpoint_unreachable',
    error: expect.stringContaining('no page'),
  });
  const events = optree.conversations.callStream(conversation.id, { tool: tool.name });
  const { run_id } = await until(events, 'run_started');
  await optree.runs.reply(run_id, { reply_id: (await until(events, 'effect')).reply_id, result: { items: 4 } });
  expect(spoken(await until(events, 'run_finished'))).toEqual(['4']);

  const dropped = optree.conversations.callStream(conversation.id, { tool: tool.name, call_id: 'a' });
  await until(dropped, 'effect');
  await dropped.return();
  expect((await call(conversation, tool, { call_id: 'a' })).error).toContain('the host disconnected');
});

test('a page may connect while on_enter waits for it, and is kept until on_exit is over', async () => {
  const { optree, agent, page: open } = await shop({ on_enter: readCart, on_exit: readCart });
  const creating = optree.conversations.createStream({ agent_id: agent.id, channel: 'web' });
  const conversation = await until(creating, 'conversation');
  await until(creating, 'effect');
  const page = open(conversation);
  await page.reply(await until(page.events, 'rpc'), { result: { items: 1 } });
  expect(spoken(await until(creating, 'run_finished'))).toEqual(['1']);

  const ending = optree.conversations.end(conversation.id);
  await page.reply(await until(page.events, 'rpc'), { result: { items: 0 } });
  expect(spoken(await ending)).toEqual(['0']);
  expect(await Array.fromAsync(page.events)).toEqual([{ event: 'ended', data: {} }]);
  expect(await Array.fromAsync(open(conversation).events)).toEqual([{ event: 'ended', data: {} }]);
});

test('a token opens up to the limit of pages, from any origin, and no other route', async () => {
  const { send, start, connect, page } = await shop();
  const conversation = await start();
  const pages = await Promise.all(Array.from({ length: MAX_PAGES }, () => connect(conversation)));
  expect((await refusalOf(page(conversation).events.next())).status).toBe(429);
  await pages[0].events.return();
  await expect.poll(() => connect(conversation), { timeout: 20_000 }).toBeDefined();

  const headers = { authorization: `Bearer ${conversation.page_token}`, origin: 'https://shop.example' };
  const answers = await Promise.all([
    send('OPTIONS', '/v1/page/replies', undefined, headers),
    send('POST', '/v1/page/replies', '{}', headers),
    send('GET', '/v1/page/rpc', undefined, { ...headers, authorization: `${headers.authorization}x` }),
    send('POST', `/v1/conversations/${conversation.id}/end`, '{}', headers),
  ]);
  expect(answers.map(({ status, headers }) => [status, headers.get('access-control-allow-origin')])).toEqual([
    [204, '*'],
    [422, '*'],
    [401, '*'],
    [401, null],
  ]);
});
