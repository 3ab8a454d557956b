import { Optree } from '@optree/client';
import { http, say } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { serveAgents } from '../testing/agents.ts';

async function setUp() {
  const server = await serveAgents();
  const sends = await server.saveLive([http('https://crm.example/', { headers: { 'X-Api-Key': '{{vars.crm}}' } })]);
  const greets = await server.saveLive([say('Welcome to {{vars.clinic}}')]);
  const vars = { clinic: 'Nordlys', crm: 'opaque-crm-value', access_token: 'opaque-too' };
  const agent = await server.liveAgent({ tools: [sends, greets], vars });
  const as = async (role) => new Optree({ url: server.url, key: (await server.newKey(role)).key });
  return { ...server, agent, greets, vars, viewer: await as('viewer'), editor: await as('editor') };
}

test("a viewer sees an agent's vars without their credentials, and without what is not live yet", async () => {
  const { optree, agent, vars, viewer, editor } = await setUp();
  const shown = { clinic: 'Nordlys', crm: '[hidden]', access_token: '[hidden]' };
  expect((await viewer.agents.get(agent.id)).vars).toEqual(shown);
  expect((await viewer.agents.list()).items[0].vars).toEqual(shown);
  expect((await editor.agents.get(agent.id)).vars).toEqual(vars);

  await optree.agents.update(agent.id, { vars: { clinic: 'Nordlys', next: 'opaque-next' } });
  expect((await viewer.agents.get(agent.id)).vars).toEqual({ clinic: 'Nordlys', next: '[hidden]' });
  const draft = await optree.agents.create({ name: 'draft', vars });
  expect(JSON.stringify(await viewer.agents.get(draft.id))).not.toMatch('opaque');
});

test("a run over MCP hides the vars that the agent's other tools send as credentials", async () => {
  const { send, agent, greets, viewer } = await setUp();
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: greets.name } });
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  expect(await (await send('POST', `/mcp/agents/${agent.id}`, body, headers)).text()).toMatch('Welcome to Nordlys');
  const [{ run_id }] = (await viewer.runs.list()).items;
  expect((await viewer.runs.get(run_id)).input.vars).toMatchObject({ clinic: 'Nordlys', crm: '[hidden]' });
});
