// What callers and authors do during the soak. Each throws an AssertionError on a wrong answer.
import { deepStrictEqual, ok } from 'node:assert';
import { randomInt, randomUUID } from 'node:crypto';
import type { Optree } from '@optree/client';
import type { ErrorType } from '@optree/tree';
import { http, keeps, say, script, set, takes, toolOf } from '@optree/tree/testing';

/** Reads back a write that was answered. */
export type Receipt = (client: Optree) => Promise<void>;
/** `anyServer` gives a different server from call to call, as a load balancer would. */
export type Visit = (anyServer: () => Optree, keep: (receipt: Receipt) => void) => Promise<void>;

const BAD_SCRIPTS: Record<string, { body: string; timeout: number; fails: ErrorType }> = {
  loops: { body: 'while (true);', timeout: 1, fails: 'timeout' },
  hangs: { body: 'await new Promise(() => {});', timeout: 1, fails: 'timeout' },
  recurses: { body: 'const down = () => 1 + down(); return down();', timeout: 10, fails: 'code_error' },
  throws: { body: 'throw new Error("No.");', timeout: 10, fails: 'code_error' },
  floods: { body: 'const all = []; for (;;) all.push(new Array(1e6).fill(1));', timeout: 20, fails: 'code_error' },
};

/** Publishes the tools and the agent, and gives the visits that use them. */
export async function prepareTraffic(client: Optree, api: string) {
  const publish = async (...tool: Parameters<typeof toolOf>): Promise<string> =>
    (await client.tools.publish((await client.tools.create(toolOf(...tool))).id)).tool_id;

  await client.secrets.set({ name: 'CARRIER_TOKEN', value: randomUUID() });
  const headers = { Authorization: 'Bearer {{secrets.CARRIER_TOKEN}}' };
  const lookUp = http(`${api}/shipments/{{args.shipment}}`, { headers }, keeps('number'));
  await publish([lookUp, say('{{tooldata.number}}')], { name: 'lookup', ...takes('shipment') });
  const double = script('return { twice: 2 * Number(input.tooldata.number) };', keeps('twice'));
  await publish([lookUp, double, say('{{tooldata.twice}}')], { name: 'mixed', ...takes('shipment') });
  for (const [name, { body, timeout }] of Object.entries(BAD_SCRIPTS)) {
    await publish([script(body, {}, { timeout })], { name });
  }
  const note = await publish([set('note', '{{args.note}}', 'userdata')], { name: 'note', ...takes('note') });
  const agent = await client.agents.create({ name: 'Desk', tools: [{ tool_id: note }] });
  await client.agents.publish(agent.id);

  const speaks =
    (tool: string, factor: number): Visit =>
    async (anyServer) => {
      const shipment = randomInt(1e9);
      const { effects, error } = await anyServer().tools.invoke(tool, { arguments: { shipment } });
      deepStrictEqual({ error, effects }, { error: null, effects: [{ ...effects[0], text: `${shipment * factor}` }] });
    };

  const misbehave: Visit = async (anyServer) => {
    for (const [name, { fails }] of Object.entries(BAD_SCRIPTS)) {
      deepStrictEqual([name, (await anyServer().tools.invoke(name)).error_type], [name, fails]);
    }
  };

  const converse: Visit = async (anyServer, keep) => {
    const { id } = await anyServer().conversations.create({ agent_id: agent.id });
    const call = { tool: 'note', arguments: { note: randomUUID() }, call_id: 'first' };
    const first = await anyServer().conversations.call(id, call);
    keep(async ({ conversations }) => deepStrictEqual((await conversations.get(id)).userdata, call.arguments));
    deepStrictEqual((await anyServer().conversations.call(id, call)).run_id, first.run_id);
    await anyServer().conversations.end(id);
  };

  const author: Visit = async (anyServer, keep) => {
    const { id, name } = await anyServer().tools.create(
      toolOf([say('Hello.')], { name: `tool_${randomInt(2 ** 47)}` }),
    );
    keep(async ({ tools }) => deepStrictEqual((await tools.get(id)).name, name));
    const { version } = await anyServer().tools.publish(id);
    keep(async ({ tools }) => ok((await tools.get(id)).published_version === version));
  };

  return { lookup: speaks('lookup', 1), mixed: speaks('mixed', 2), misbehave, converse, author };
}
