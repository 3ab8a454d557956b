// A task is an agent with nothing but a name and tools, so the two share their pages.
import { type AgentRelease, listAll, type StoredAgent, type ToolSummary } from '@optree/client';
import { queryOptions, skipToken, useQuery } from '@tanstack/react-query';
import { api, queryClient } from '../../api/client.ts';
import { agentsQuery, toolsQuery } from '../../api/queries.ts';

export type Noun = 'agent' | 'task';

export const NOUNS = {
  agent: { client: api.agents, path: '/agents', example: 'Front desk' },
  task: { client: api.tasks, path: '/agents/tasks', example: 'Take a payment' },
};

export const tasksQuery = queryOptions({
  queryKey: ['tasks'],
  queryFn: () => listAll((page) => api.tasks.list(page)),
  meta: { follows: ['tasks', 'tools'] },
});

export function refreshAgents(): void {
  void queryClient.invalidateQueries(agentsQuery);
  void queryClient.invalidateQueries(tasksQuery);
}

function byId<Item extends { id: string }>(items: Item[]): ReadonlyMap<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

/** Returns `undefined` while the tools load. */
export function useTools(): ReadonlyMap<string, ToolSummary> | undefined {
  return useQuery({ ...toolsQuery, select: byId }).data;
}

export function useTasks(): ReadonlyMap<string, StoredAgent> | undefined {
  return useQuery({ ...tasksQuery, select: byId }).data;
}

/** What a version of an agent or a task runs: `null` for no version, and `undefined` while it loads. */
export function useRelease(noun: Noun, id: string, version: number | null): AgentRelease | null | undefined {
  const { data } = useQuery({
    queryKey: ['release', id, version],
    queryFn: version === null ? skipToken : () => NOUNS[noun].client.version(id, version),
    // A version never changes, so the query is repeated only after a failure.
    meta: { follows: [] },
    staleTime: Infinity,
  });
  return version === null ? null : data;
}
