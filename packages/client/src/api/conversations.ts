import { anyJson, effectSchema, jsonObject, liveInputSchema, liveResultSchema } from '@optree/tree';
import * as z from 'zod';
import { HOOKS } from '../hooks.ts';
import { PLATFORMS } from '../platforms.ts';
import { ROLES } from '../roles.ts';
import { nothing } from './common.ts';
import { HOSTS, type Routes } from './route.ts';
import { accepted, hostEvents, replySchema } from './runs.ts';

/** What a model needs to call a tool, and what a host needs to run it. */
const modelTool = z.object({
  name: z.string(),
  description: z.string(),
  json_schema: jsonObject,
  long_running_task: z.boolean(),
  disable_interruptions: z.boolean(),
});
export type ModelTool = z.infer<typeof modelTool>;

export const conversation = z
  .object({
    id: z.string(),
    agent_id: z.string(),
    agent_name: z.string(),
    agent_version: z.int().describe('The version that it keeps until a handoff, whatever is published meanwhile.'),
    platform: z.enum(PLATFORMS).optional().describe('The platform whose call opened it, if one did.'),
    platform_call_id: z.string().optional(),
    status: z.enum(['active', 'ended']),
    userdata: jsonObject,
    tools: z.array(modelTool),
    tasks: z.array(z.object({ name: z.string(), tools: z.array(modelTool) })),
  })
  .meta({ id: 'Conversation' });
export type Conversation = z.infer<typeof conversation>;

const hookRun = z
  .object({ hook: z.enum(HOOKS), run_id: z.string(), ok: z.boolean(), error: z.string().nullable() })
  .meta({ id: 'HookRun' });
export type HookRun = z.infer<typeof hookRun>;

const hooks = z.array(hookRun);
const hookOutcome = z
  .object({ effects: z.array(effectSchema), userdata: jsonObject, hooks })
  .meta({ id: 'HookOutcome' });
export type HookOutcome = z.infer<typeof hookOutcome>;

const withPageToken = conversation.extend({ page_token: z.string() });
const newConversation = withPageToken.extend(hookOutcome.shape).meta({ id: 'NewConversation' });
export type NewConversation = z.infer<typeof newConversation>;

const callResult = liveResultSchema.extend({
  hooks,
  repeated: z
    .literal(true)
    .optional()
    .describe('An equal call was running. This is its result, with the effects that were not sent yet.'),
});
export type CallResult = z.infer<typeof callResult>;

const hookEvents = { ...hostEvents, run_finished: hookOutcome };

export const conversationRoutes = {
  'POST /v1/conversations': {
    summary: 'Start a conversation with a published agent, running on_enter',
    access: HOSTS,
    scoped: true,
    body: liveInputSchema.omit({ arguments: true }).extend({ agent_id: z.string() }),
    response: newConversation,
    status: 201,
    events: { conversation: withPageToken, ...hostEvents, run_finished: newConversation },
  },
  'GET /v1/conversations/{conversation}': {
    summary: 'Read a conversation',
    access: ROLES,
    scoped: true,
    response: conversation,
  },
  'POST /v1/conversations/{conversation}/calls': {
    summary: "Call one of the agent's tools",
    access: HOSTS,
    scoped: true,
    body: z.strictObject({
      tool: z.string(),
      arguments: jsonObject.nullish(),
      task: z.string().nullish(),
      call_id: z.string().max(200, 'exceeds the limit of 200 characters').nullish(),
    }),
    response: callResult,
    events: { ...hostEvents, run_finished: callResult },
  },
  'POST /v1/conversations/{conversation}/turns': {
    summary: 'Report what the user said, running on_user_turn_completed',
    access: HOSTS,
    scoped: true,
    body: z.strictObject({ user_message: z.string() }),
    idempotent: true,
    response: hookOutcome,
    events: hookEvents,
  },
  'POST /v1/conversations/{conversation}/end': {
    summary: 'End a conversation, running on_exit once',
    access: HOSTS,
    scoped: true,
    body: nothing,
    idempotent: true,
    response: hookOutcome,
    events: hookEvents,
  },

  'GET /v1/page/rpc': {
    summary: "Receive the frontend_rpc calls of the token's conversation",
    access: 'page',
    events: {
      connected: z.object({ conversation_id: z.string() }),
      rpc: z.object({ run_id: z.string(), reply_id: z.string(), method: z.string(), payload: anyJson.optional() }),
      ended: z.object({}),
    },
  },
  'POST /v1/page/replies': {
    summary: 'Answer a frontend_rpc call',
    access: 'page',
    body: replySchema.extend({ run_id: z.string() }),
    response: accepted,
  },
} satisfies Routes;
