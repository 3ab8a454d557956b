import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { APOLOGY } from '@optree/tree';
import { http, op, say, script, set, takes } from '@optree/tree/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { VersionQueries } from '../drafts/version-queries.ts';
import { serveAgents } from '../testing/agents.ts';
import { heldApi } from '../testing/server.ts';

const texts = ({ content }) => content.map(({ text }) => text);
const HEADERS = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };

describe.each([
  ['2025', 'legacy'],
  ['2026', 'auto'],
])('the official client, on the protocol of %s', (year, mode) => {
  async function connect({ url, newKey }, path, extra = {}) {
    const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
    const headers = { authorization: `Bearer ${(await newKey('runtime')).key}`, ...extra };
    await client.connect(new StreamableHTTPClientTransport(new URL(path, url), { requestInit: { headers } }));
    onTestFinished(() => client.close());
    expect(client.getNegotiatedProtocolVersion()).toMatch(new RegExp(`^${year}`));
    return client;
  }

  test('lists and calls every published tool, as it is now', async () => {
    const server = await serveAgents();
    const words = [
      say('Hi {{args.who}}.'),
      op('generate_reply', { instructions: 'Be brief.' }),
      op('add_message', { text: 'Known.' }),
    ];
    const greet = await server.saveLive([...words, script('return { n: 7 };')], { name: 'greet', ...takes('who') });
    const quiet = await server.save([set('a', 1)], { name: 'quiet' });
    const client = await connect(server, '/mcp');
    expect((await client.listTools()).tools).toEqual([
      { name: 'greet', description: greet.description, inputSchema: greet.json_schema },
    ]);
    const greeted = await client.callTool({ name: 'greet', arguments: { who: 'Ada' } });
    expect([greeted.isError, ...texts(greeted)]).toEqual([
      false,
      'Hi Ada.',
      'Be brief.',
      'Known.',
      expect.stringContaining('"n":7'),
    ]);
    expect(await client.callTool({ name: 'greet' })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('invalid at who') }],
    });

    await expect(client.callTool({ name: 'quiet' })).rejects.toThrow(/no published tool "quiet"/);
    await server.optree.tools.publish(quiet.id);
    expect((await client.listTools()).tools).toMatchObject([{ name: 'greet' }, { inputSchema: { type: 'object' } }]);
    expect(texts(await client.callTool({ name: 'quiet' }))).toEqual(['Done.']);
  });

  test('lists a new version, a rollback and a deletion, and reads no other tool again', async () => {
    const server = await serveAgents();
    const { tools } = server.optree;
    const operations = [say('Hi.')];
    const kept = await server.saveLive(operations, { name: 'b' });
    const changed = await server.saveLive(operations, { name: 'c' });
    const client = await connect(server, '/mcp');
    const listed = async () => (await client.listTools()).tools.map(({ name }) => name);
    expect(await listed()).toEqual(['b', 'c']);
    const reads = vi.spyOn(VersionQueries.prototype, 'require');
    onTestFinished(() => reads.mockRestore());
    await tools.update(changed.id, { name: 'a', description: 'Renamed.', operations });
    await tools.publish(changed.id);
    expect(await listed()).toEqual(['a', 'b']);
    await tools.rollback(changed.id, 1);
    expect(await listed()).toEqual(['b', 'c']);
    await tools.delete(changed.id);
    expect(await listed()).toEqual(['b']);
    expect(reads.mock.calls.map(([id]) => id)).not.toContain(kept.id);
  });

  test('is given an object for each property of a schema', async () => {
    const server = await serveAgents();
    await server.saveLive([say('Hi.')], { json_schema: { properties: { any: true, never: false } } });
    const { tools } = await (await connect(server, '/mcp')).listTools();
    expect(tools[0].inputSchema).toEqual({ type: 'object', properties: { any: {}, never: { not: {} } } });
  });

  test('may cancel a call, which stops its run if the protocol can name it', async () => {
    const api = await heldApi();
    const server = await serveAgents({ OPTREE_ALLOW_HOSTS: api.host });
    const { name } = await server.saveLive([http(api.url)]);
    const client = await connect(server, '/mcp');
    const cancel = new AbortController();
    const calling = client.callTool({ name }, { signal: cancel.signal });
    await api.asked();
    cancel.abort('Never mind.');
    await expect(calling).rejects.toThrow(/Never mind/);
    expect((await client.listTools()).tools).toHaveLength(1);
    if (year === '2025') api.answer();
    const items = [{ error_type: year === '2025' ? null : 'cancelled' }];
    await expect.poll(() => server.optree.runs.list(), { timeout: 20_000 }).toMatchObject({ items });
  });

  test("keeps state by X-Call-Id, and after a handoff lists the next agent's tools", async () => {
    const server = await serveAgents();
    const refund = await server.saveLive([say('For {{userdata.who}}.'), op('end_call')]);
    const { id } = await server.liveAgent({ name: 'billing', tools: [refund] });
    const pass = await server.saveLive([set('who', 'Ada', 'userdata'), op('handoff', { target_agent_id: id })]);
    const desk = await server.liveAgent({ tools: [pass] });
    const client = await connect(server, `/mcp/agents/${desk.id}`, { 'x-call-id': 'call-1' });
    expect(texts(await client.callTool({ name: pass.name }))).toEqual([
      expect.stringContaining('to the agent "billing"'),
    ]);
    expect((await client.listTools()).tools).toMatchObject([{ name: refund.name }]);
    expect(texts(await client.callTool({ name: refund.name }))).toEqual([
      'For Ada.',
      expect.stringContaining('to hang up'),
    ]);
  });

  test('is told to transfer a call that has no numbers, and never to announce a move that has failed', async () => {
    const server = await serveAgents();
    const dial = await server.saveLive([say('Putting you through.'), op('transfer', { destination: '+14155550123' })]);
    const pass = await server.saveLive([say('Putting you through.'), op('handoff', { agent_name: 'nobody' })]);
    const path = `/mcp/agents/${(await server.liveAgent({ tools: [dial, pass] })).id}`;
    const [call, chat] = [
      await connect(server, path, { 'x-call-id': 'a' }),
      await connect(server, path, { 'x-chat-id': 'b' }),
    ];
    expect(texts(await call.callTool({ name: dial.name }))).toEqual([
      'Putting you through.',
      expect.stringContaining('transfer the call to +14155550123'),
    ]);
    for (const failed of [await chat.callTool({ name: dial.name }), await call.callTool({ name: pass.name })]) {
      expect([failed.isError, ...texts(failed)]).toEqual([true, expect.stringContaining('do not announce')]);
    }
  });

  test("reaches only an agent's own tools, at their pinned versions, with its vars, on text", async () => {
    const server = await serveAgents();
    const pinned = await server.saveLive([say('{{vars.shop}}'), op('transfer', { destination: '+14155550123' })]);
    const other = await server.saveLive([say('other')]);
    const agent = await server.liveAgent({ tools: [pinned], vars: { shop: 'north' } });
    await server.optree.tools.update(pinned.id, { operations: [say('newer')] });
    await server.optree.tools.publish(pinned.id);
    const client = await connect(server, `/mcp/agents/${agent.id}`);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([pinned.name]);
    const result = await client.callTool({ name: pinned.name });
    expect([result.isError, ...texts(result)]).toEqual([
      true,
      expect.stringMatching(`^${APOLOGY}.*not heard.* north$`),
    ]);
    await expect(client.callTool({ name: other.name })).rejects.toThrow(/no published tool/);
  });

  test("reads and words a time in an agent's zone and locale", async () => {
    const server = await serveAgents();
    const json_schema = { properties: { at: { type: 'string', format: 'date-time' } } };
    const tool = await server.saveLive([say('{{args.at}}: {{args.at | date}}, {{args.at | time}}')], { json_schema });
    const agent = await server.liveAgent({ tools: [tool], timezone: 'Europe/Berlin', locale: 'de-DE' });
    const client = await connect(server, `/mcp/agents/${agent.id}`);
    const result = await client.callTool({ name: tool.name, arguments: { at: '2027-07-02T15:45' } });
    expect(texts(result)).toEqual(['2027-07-02T15:45:00+02:00: Freitag, 2. Juli, 15:45']);
  });
});

test('a call needs no session, and a 64-bit id keeps its digits', async () => {
  const { saveLive, send } = await serveAgents();
  await saveLive([say('{{args.id}}')], { name: 'echo', json_schema: { properties: { id: { type: 'integer' } } } });
  const body =
    '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"echo","arguments":{"id":9007199254740993}}}';
  expect(await (await send('POST', '/mcp', body, HEADERS)).text()).toContain('"text":"9007199254740993"');
});

test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])(
  'a client of %s is answered in it',
  async (protocolVersion) => {
    const { send } = await serveAgents();
    const params = { protocolVersion, capabilities: {}, clientInfo: { name: 'test', version: '1' } };
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
    expect(await (await send('POST', '/mcp', body, HEADERS)).text()).toContain(
      `"protocolVersion":"${protocolVersion}"`,
    );
  },
);

test('the key, its role, the origin and the agent are checked before the protocol is', async () => {
  const { send, newKey, url } = await serveAgents();
  const ping = async (path, headers) =>
    (await send('POST', path, '{"jsonrpc":"2.0","id":1,"method":"ping"}', { ...HEADERS, ...headers })).status;
  expect({
    sameOrigin: await ping('/mcp', { origin: url }),
    otherOrigin: await ping('/mcp', { origin: 'https://other.example' }),
    fromAnApp: await ping('/mcp', { 'sec-fetch-site': 'none' }),
    noKey: await ping('/mcp', { authorization: '' }),
    viewer: await ping('/mcp', { authorization: `Bearer ${(await newKey('viewer')).key}` }),
    noAgent: await ping('/mcp/agents/none'),
    get: (await send('GET', '/mcp', undefined, HEADERS)).status,
  }).toEqual({ sameOrigin: 200, otherOrigin: 403, fromAnApp: 200, noKey: 401, viewer: 403, noAgent: 404, get: 405 });
});
