// There is no LiveKit server here. The room is a stand-in, and LiveKit's real SIP client talks to a loopback mock.

import { EventEmitter } from 'node:events';
import { json } from 'node:stream/consumers';
import { runWithJobContextAsync } from '@livekit/agents';
import { ParticipantKind } from '@livekit/rtc-node';
import { keeps, op, say } from '@optree/tree/testing';
import { serveForTest } from '@optree/tree/testing/serve';
import { expect, test, vi } from 'vitest';
import { serveAgents } from '../testing/agents.ts';
import { calls, startSession } from '../testing/livekit.ts';

const attributes = { 'sip.phoneNumber': '+14155550100', 'sip.trunkPhoneNumber': '+14155550199' };
const transfer = (config) => op('transfer', { destination: '+14155550123', ringing_timeout: 20, ...config });

async function call(kind, operations, sipStatus = 200) {
  const dialled = [];
  const sip = await serveForTest(async (request, response) => {
    dialled.push({ url: request.url, ...(await json(request)) });
    const failure = { code: 'unavailable', msg: 'failed', meta: { sip_status_code: `${sipStatus}` } };
    response.writeHead(sipStatus === 200 ? 200 : 429, { 'content-type': 'application/json' });
    response.end(JSON.stringify(sipStatus === 200 ? {} : failure));
  });
  const self = { performRpc: vi.fn(async () => '{"items": 2}'), publishDtmf: vi.fn() };
  const job = {
    info: { url: `ws://${sip.host}`, apiKey: 'key', apiSecret: 'a-secret-for-a-mock' },
    room: Object.assign(new EventEmitter(), { name: 'room', localParticipant: self, remoteParticipants: new Map() }),
    addShutdownCallback: (callback) => callback(),
    simulationContext: () => undefined,
    deleteRoom: vi.fn(),
    shutdown: vi.fn(),
  };
  const server = await serveAgents();
  const tool = await server.saveLive(operations);
  const options = { job, participant: { identity: 'caller', kind, attributes }, warmTransfer: { sipTrunkId: 'trunk' } };
  const room = await startSession(server, await server.liveAgent({ tools: [tool] }), [calls(tool)], options);
  await runWithJobContextAsync(job, () => room.user(tool.name));
  return { ...room, optree: server.optree, job, self, dialled, told: room.prompts[1]?.at(-1) };
}

test("a web caller's page answers an RPC, and its attributes are not taken for phone numbers", async () => {
  const cart = op('frontend_rpc', { method: 'cart', payload: { all: true }, timeout: 30 }, keeps('items'));
  const line = say('{{tooldata.items}} for [{{system_vars.human_phone_number}}]');
  const { self, hears } = await call(ParticipantKind.STANDARD, [cart, line]);
  await hears('2 for []');
  expect(self.performRpc.mock.calls).toEqual([
    [{ destinationIdentity: 'caller', method: 'cart', payload: '{"all":true}', responseTimeout: 30_000 }],
  ]);
});

test('a phone call has its numbers and keypad, and end_call hangs up', async () => {
  const numbers = say('{{system_vars.human_phone_number}} {{system_vars.agent_phone_number}}');
  const operations = [numbers, op('send_dtmf', { digits: '0w*#' }), op('end_call')];
  const { self, job, closed, said } = await call(ParticipantKind.SIP, operations);
  await closed;
  expect(said()).toEqual(['+14155550100 +14155550199']);
  expect(self.publishDtmf.mock.calls.flat()).toEqual([0, '0', 10, '*', 11, '#']);
  await expect.poll(() => [job.deleteRoom.mock.calls.length, job.shutdown.mock.calls.length]).toEqual([1, 1]);
});

test('a cold transfer that connects closes the session, and leaves the line up', async () => {
  const { dialled, closed, job, said } = await call(ParticipantKind.SIP, [say('Hold on.'), transfer()]);
  await closed;
  expect(dialled).toMatchObject([
    {
      url: '/twirp/livekit.SIP/TransferSIPParticipant',
      roomName: 'room',
      participantIdentity: 'caller',
      transferTo: 'tel:+14155550123',
      ringingTimeout: expect.stringMatching(/^\d+s$/),
    },
  ]);
  expect(said()).toEqual(['Hold on.']);
  expect(job.deleteRoom).not.toHaveBeenCalled();
});

test.each([
  [486, /^error: .*busy/],
  [408, /^error: .*answer/],
  [403, /^error: .*did not connect/],
])('SIP status %i is told to the model', async (status, words) => {
  const { told, agent } = await call(ParticipantKind.SIP, [transfer()], status);
  expect([told, agent.conversation.ended]).toEqual([expect.stringMatching(words), false]);
});

test("a warm transfer runs LiveKit's task, which finds the room empty, and the agent takes over again", async () => {
  const { told, dialled, optree, session, agent } = await call(ParticipantKind.SIP, [transfer({ mode: 'warm' })]);
  expect([told, dialled]).toEqual([expect.stringMatching(/^error: .*did not connect/), []]);
  expect(session.currentAgent === agent).toBe(true);
  const [{ id, run_id }] = (await optree.runs.list()).items;
  expect((await optree.runs.get(run_id ?? id)).error).toMatch(/caller hung up before the transfer completed/);
});
