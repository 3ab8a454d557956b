import { timeZoneSchema } from '@optree/tree';
import * as z from 'zod';
import {
  deleted,
  draftFields,
  label,
  listOf,
  nothing,
  paging,
  timestamp,
  unsaved,
  validationSchema,
} from './common.ts';
import { AUTHORS, READERS, type Routes } from './route.ts';

const toolRef = z.strictObject({ tool_id: z.string() });

export const agentSchema = z.strictObject({
  name: label,
  timezone: timeZoneSchema.nullish(),
  vars: z.record(z.string(), z.string()).nullish(),
  tools: z.array(toolRef).nullish(),
  tasks: z.array(z.strictObject({ task_id: z.string() })).nullish(),
  on_enter: toolRef.nullish(),
  on_exit: toolRef.nullish(),
  on_user_turn_completed: toolRef.nullish(),
});
export type Agent = z.infer<typeof agentSchema>;

export const taskSchema = z.strictObject({ name: label, tools: z.array(toolRef).nullish() });
export type Task = z.infer<typeof taskSchema>;

/** The version of each tool that the live agent or task runs. Empty until it is published. */
const pins = z.array(z.object({ tool_id: z.string(), version: z.int() }));

const storedAgent = agentSchema.extend({ ...draftFields, pins }).meta({ id: 'Agent' });
export type StoredAgent = z.infer<typeof storedAgent>;

const storedTask = taskSchema.extend({ ...draftFields, pins }).meta({ id: 'Task' });
export type StoredTask = z.infer<typeof storedTask>;

const published = z.object({ version: z.int(), published_at: timestamp, warnings: z.array(z.string()) });

export const agentRoutes = {
  'POST /v1/agents': {
    summary: 'Create an agent',
    access: AUTHORS,
    body: agentSchema,
    response: storedAgent,
    status: 201,
  },
  'GET /v1/agents': { summary: 'List agents by name', access: READERS, query: paging, response: listOf(storedAgent) },
  'GET /v1/agents/{agent}': { summary: 'Read an agent', access: READERS, response: storedAgent },
  'PATCH /v1/agents/{agent}': {
    summary: "Replace fields of an agent's draft",
    access: AUTHORS,
    body: agentSchema.partial(),
    response: storedAgent,
    conditional: true,
  },
  'DELETE /v1/agents/{agent}': { summary: 'Delete an agent', access: AUTHORS, response: deleted },
  'POST /v1/agents/{agent}/validate': {
    summary: "List an agent's errors and warnings",
    access: READERS,
    body: z.strictObject({ draft: unsaved<Agent>() }),
    response: validationSchema,
  },
  'POST /v1/agents/{agent}/publish': {
    summary: "Make an agent live, pinning each tool's live version",
    access: AUTHORS,
    body: nothing,
    response: published.extend({ agent_id: z.string() }),
    conditional: true,
  },

  'POST /v1/tasks': { summary: 'Create a task', access: AUTHORS, body: taskSchema, response: storedTask, status: 201 },
  'GET /v1/tasks': { summary: 'List tasks by name', access: READERS, query: paging, response: listOf(storedTask) },
  'GET /v1/tasks/{task}': { summary: 'Read a task', access: READERS, response: storedTask },
  'PATCH /v1/tasks/{task}': {
    summary: "Replace fields of a task's draft",
    access: AUTHORS,
    body: taskSchema.partial(),
    response: storedTask,
    conditional: true,
  },
  'DELETE /v1/tasks/{task}': { summary: 'Delete a task that no agent uses', access: AUTHORS, response: deleted },
  'POST /v1/tasks/{task}/validate': {
    summary: "List a task's errors and warnings",
    access: READERS,
    body: z.strictObject({ draft: unsaved<Task>() }),
    response: validationSchema,
  },
  'POST /v1/tasks/{task}/publish': {
    summary: "Make a task live, pinning each tool's live version",
    access: AUTHORS,
    body: nothing,
    response: published.extend({ task_id: z.string() }),
    conditional: true,
  },
} satisfies Routes;
