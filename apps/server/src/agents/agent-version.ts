// A task is an agent with nothing but a name and tools, so the two share all of their code.
import { type Agent, HOOKS, type Hook } from '@optree/client';
import type { Use } from '../drafts/uses.ts';

export type AgentTable = 'agents' | 'tasks';

export const NOUNS = { agents: 'agent', tasks: 'task' } as const;

/** One place where a tool is attached. */
export interface Attachment {
  tool_id: string;
  place: 'agent' | 'task' | Hook;
  /** The field that attaches it, such as `tools.0.tool_id`. */
  field: string;
  /** In an agent: the name of the task that brings it. */
  task?: string;
}

export type Pin = Attachment & { version: number };

/** What publishing freezes. An agent's version copies its tasks' pins, so publishing a task does not change it. */
export interface AgentVersion {
  source: Agent;
  tasks: { id: string; name: string }[];
  pins: Pin[];
}

export function attachmentsOf(table: AgentTable, draft: Agent): Attachment[] {
  return [
    ...(draft.tools ?? []).map(({ tool_id }, index) => ({
      tool_id,
      place: NOUNS[table],
      field: `tools.${index}.tool_id`,
    })),
    ...HOOKS.flatMap((hook) =>
      draft[hook] ? { tool_id: draft[hook].tool_id, place: hook, field: `${hook}.tool_id` } : [],
    ),
  ];
}

export function usesOfDraft(table: AgentTable, draft: Agent): Use[] {
  return [
    ...attachmentsOf(table, draft).map(({ tool_id }) => tool_id),
    ...(draft.tasks ?? []).map(({ task_id }) => task_id),
  ];
}

export function usesOfVersion({ pins, tasks }: AgentVersion): Use[] {
  return [...pins.map(({ tool_id, version }) => ({ id: tool_id, version })), ...tasks.map(({ id }) => id)];
}
