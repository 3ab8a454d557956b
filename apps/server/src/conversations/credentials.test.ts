import { http, op, say, script } from '@optree/tree/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DraftQueries } from '../drafts/queries.ts';
import { StoreUnavailableError } from '../store/index.ts';
import { serveAgents, spoken } from '../testing/agents.ts';
import { refusalOf } from '../testing/server.ts';

const url = 'https://shop.example/a';
const keeps = (path, fields) => ({ path, store: 'userdata', ...fields });

test("what another agent's tool sends as a credential is hidden from the start, and a short value in later runs", async () => {
  const { optree, saveLive, liveAgent, converse, call } = await serveAgents();
  const headers = { Authorization: 'Bearer {{userdata.t}}', 'X-Api-Key': '{{userdata.given}}' };
  const next = await liveAgent({ tools: [await saveLive([http(url, { headers })])] });
  const publish_fields = [keeps('t'), keeps('cvc', { sensitive: true })];
  const signIn = await saveLive([
    script(`return { t: 'euqapo'.split('').reverse().join(''), cvc: 42 };`, { publish_fields }),
  ]);
  const tell = await saveLive([say('{{userdata.t}} {{userdata.cvc}} {{userdata.given}} {{userdata.age}}')]);
  const move = await saveLive([op('handoff', { target_agent_id: next.id })]);
  const conversation = await converse({ tools: [signIn, tell, move] }, { userdata: { given: 'from-host', age: 42 } });
  expect((await optree.conversations.get(conversation.id)).userdata).toEqual({ given: '[hidden]', age: 42 });

  const { llm_response, run_id } = await call(conversation, signIn);
  expect(llm_response + JSON.stringify(await optree.runs.get(run_id))).not.toMatch(/opaque|from-host/);
  const told = await call(conversation, tell);
  expect([spoken(told), told.userdata]).toEqual([
    ['[hidden] [hidden] [hidden] 42'],
    { t: 'opaque', cvc: 42, given: 'from-host', age: 42 },
  ]);
});

test("while another agent's tools cannot be read, what they send stays hidden, or else nothing runs", async () => {
  const { saveLive, liveAgent, converse, call } = await serveAgents();
  const headers = { Authorization: 'Bearer {{userdata.t}}' };
  const next = await liveAgent({ tools: [await saveLive([http(url, { headers })])] });
  const tell = await saveLive([say('{{userdata.t}}')]);
  const tools = [tell, await saveLive([op('handoff', { target_agent_id: next.id })])];
  const open = () => converse({ tools }, { userdata: { t: 'opaque' } });
  const used = await open();
  await call(used, tell);
  const unused = await open();
  await liveAgent();
  const reads = vi.spyOn(DraftQueries.prototype, 'identities').mockRejectedValue(new StoreUnavailableError('away'));
  onTestFinished(() => reads.mockRestore());
  expect(spoken(await call(used, tell))).toEqual(['[hidden]']);
  expect(await refusalOf(call(unused, tell))).toMatchObject({ status: 503 });
});
