// A task is an agent with nothing but a name and tools, so the two share their pages.
import { listAll, type StoredAgent, type ToolSummary } from '@optree/client';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, queryClient } from '../../api/client.ts';
import { agentsQuery } from '../../api/queries.ts';

export type Noun = 'agent' | 'task';

export const NOUNS = {
  agent: { client: api.agents, path: '/agents', example: 'Front desk' },
  task: { client: api.tasks, path: '/agents/tasks', example: 'Take a payment' },
};

export const tasksQuery = queryOptions({ queryKey: ['tasks'], queryFn: () => listAll((page) => api.tasks.list(page)) });

const toolsQuery = queryOptions({
  queryKey: ['tools', 'all'],
  queryFn: (): Promise<ToolSummary[]> => listAll((page) => api.tools.list({ ...page, summary: true })),
});

export function refreshAgents(): void {
  void queryClient.invalidateQueries(agentsQuery);
  void queryClient.invalidateQueries(tasksQuery);
}

function byId<Item extends { id: string }>(items: Item[]): ReadonlyMap<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

/** Nothing while they load. */
export function useTools(): ReadonlyMap<string, ToolSummary> | undefined {
  return useQuery({ ...toolsQuery, select: byId }).data;
}

export function useTasks(): ReadonlyMap<string, StoredAgent> | undefined {
  return useQuery({ ...tasksQuery, select: byId }).data;
}
