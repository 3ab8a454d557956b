// A workspace with the tools of ./tools, pushed by the CLI, and the two agents that hold them.
import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { AgentConversation, Optree } from '@optree/client';
import type { TransferOutcome } from '@optree/tree';
import type { LoopbackApi } from '@optree/tree/testing';
import { OPTREE_BIN, type Product } from '../support/product.ts';
import { CLINIC_SECRET, startClinic } from './clinic-api.ts';
import { startCrm } from './crm-api.ts';
import { SHOP_KEY, startShop } from './shop-api.ts';

export type Workspace = Awaited<ReturnType<typeof setUpWorkspace>>;

export async function setUpWorkspace(product: Product, api: LoopbackApi) {
  const { client, url, key } = product;
  const [clinic, shop, crm] = [startClinic(api), startShop(api), startCrm(api)];
  const folder = join(product.dataDir, 'tools');
  cpSync(join(import.meta.dirname, 'tools'), folder, { recursive: true });

  /** Rejects unless the command exits with 0. */
  async function optree(...words: string[]): Promise<string> {
    const env = { PATH: process.env.PATH, OPTREE_URL: url, OPTREE_KEY: key };
    return (await promisify(execFile)(process.execPath, [OPTREE_BIN, ...words], { env })).stdout;
  }

  await client.secrets.set({ name: 'CLINIC_SECRET', value: CLINIC_SECRET, hosts: [api.host, 'clinic.example'] });
  await client.secrets.set({ name: 'SHOP_KEY', value: SHOP_KEY, hosts: [api.host, 'shop.example'] });
  await optree('push', folder, '--publish');

  const tool = async (name: string) => ({ tool_id: (await client.tools.get(name)).id });
  const vars = { clinic_api: clinic.url, shop_api: shop.url, crm_api: crm.url };
  const on_exit = await tool('file_outcome');
  for (const agent of [
    { name: 'billing', tools: [await tool('refund')] },
    { name: 'front_desk', tools: [await tool('reschedule'), await tool('to_billing')], on_enter: await tool('greet') },
  ]) {
    await client.agents.create({ ...agent, on_exit, timezone: 'America/Chicago', vars: { ...vars, desk: agent.name } });
    await client.agents.publish(agent.name);
  }
  const host = new Optree({ url, key: (await client.keys.create({ name: 'Phone line', role: 'runtime' })).key });

  /** A phone call, held as a host would hold it. */
  async function ring(number: string, { agent = 'front_desk', timezone = 'America/Chicago' } = {}) {
    const heard: string[] = [];
    const notes: string[] = [];
    const line = { transfer: 'connected' as TransferOutcome, dialled: [] as string[] };
    const conversation = await AgentConversation.open(
      host,
      { agent_id: agent, channel: 'phone', human_phone_number: number, timezone },
      {
        say: ({ text }) => heard.push(text),
        add_message: ({ text }) => notes.push(text),
        transfer({ mode, destination }) {
          line.dialled.push(`${mode} ${destination}`);
          return line.transfer;
        },
      },
    );
    /** Gives the last line that the caller heard. */
    async function ask(name: string, args = {}): Promise<string | undefined> {
      await conversation.call({ name, arguments: args });
      return heard.at(-1);
    }
    return { conversation, heard, notes, line, ask };
  }

  return { client, clinic, shop, crm, folder, optree, ring };
}
