import type { Optree } from '@optree/client';
import type { Operation, Tool } from '@optree/tree';
import { expect, test, uniqueName } from './support/fixtures.ts';
import { button, publishAgent, publishTool, say } from './support/pages.ts';
import { runSnippet } from './support/snippets.ts';

test.describe.configure({ timeout: 240_000 });

/** It would break out of a shell word or a string that was quoted carelessly. */
const SHOP = 'Jo\'s "$HOME" `shop` \\';
const OPERATIONS: Operation[] = [say('Order {{args.order}} has shipped.')];
const FIELDS: Partial<Tool> = {
  json_schema: {
    type: 'object',
    properties: { order: { type: 'string', pattern: '^[0-9]{4}$' }, shop: { enum: [SHOP] } },
    required: ['order', 'shop'],
  },
};
const SHIPPED = /Order \d{4} has shipped\./;

/** Starts the snippet's agent on LiveKit's fake model, which calls the tool, and prints what the session said. */
function liveKitProgram(tool: string): string {
  const call = JSON.stringify({ name: tool, args: { order: '1234', shop: SHOP } });
  return `
import { initializeLogger, voice } from '@livekit/agents';
import { startAgent } from './snippet.ts';

initializeLogger({ pretty: false, level: 'error' });
const session = new voice.AgentSession({ llm: new voice.testing.FakeLLM([{ input: 'Where is it?', toolCalls: [${call}] }]) });
const said = new Promise((resolve) =>
  session.on('conversation_item_added', ({ item }) => item.role === 'assistant' && resolve(item.textContent)),
);
await startAgent(session);
session.generateReply({ userInput: 'Where is it?' });
console.log(await said);
await session.close();
process.exit();
`;
}

async function runtimeKey(client: Optree): Promise<NodeJS.ProcessEnv> {
  return { OPTREE_KEY: (await client.keys.create({ name: uniqueName(), role: 'runtime' })).key };
}

test('each snippet shown after publishing a tool calls it', async ({ page, openTool, product: { client } }) => {
  const { id, name } = await openTool(OPERATIONS, FIELDS);
  const env = await runtimeKey(client);
  await button(page, 'Publish').click();
  await button(page, 'Publish v1').click();
  for (const label of ['cURL', 'TypeScript', 'MCP']) expect(await runSnippet(page, label, env)).toMatch(SHIPPED);

  const agent = await publishAgent(client, { tools: [{ tool_id: id }] });
  const withAgent = { ...env, OPTREE_AGENT: agent.name };
  expect(await runSnippet(page, 'LiveKit', withAgent, liveKitProgram(name))).toMatch(SHIPPED);
});

test('each snippet of an agent holds a conversation with it', async ({ page, product: { client } }) => {
  const tool = await publishTool(client, OPERATIONS, FIELDS);
  const agent = await publishAgent(client, { tools: [{ tool_id: tool.id }] });
  await client.agents.update(agent.id, { name: uniqueName() });
  await client.tools.update(tool.id, { name: uniqueName() });
  const env = await runtimeKey(client);
  await page.goto(`/agents/${agent.id}`);
  await button(page, 'Connect').click();
  await expect(page.getByRole('dialog', { name: `Connect to ${agent.name}` })).toBeVisible();
  expect(JSON.parse(await runSnippet(page, 'cURL', env))).toMatchObject({ agent_id: agent.id, status: 'active' });
  for (const label of ['TypeScript', 'MCP']) expect(await runSnippet(page, label, env)).toMatch(SHIPPED);
  expect(await runSnippet(page, 'LiveKit', env, liveKitProgram(tool.name))).toMatch(SHIPPED);
});
