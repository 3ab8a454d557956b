import { HOOKS, type StoredAgent } from '@optree/client';
import { plural } from '@optree/tree';
import type { ReactNode } from 'react';
import { describeBehind } from '../../features/agents/pins.ts';
import { NOUNS, type Noun } from '../../features/agents/queries.ts';
import { StatusBadge } from '../../features/versions/status-badge.tsx';
import { Badge } from '../../ui/badge.tsx';
import { RowLink } from '../../ui/row-link.tsx';
import { TimeAgo } from '../../ui/time-ago.tsx';

function contentsOf(agent: StoredAgent): string {
  const counts = {
    tool: agent.tools?.length,
    task: agent.tasks?.length,
    hook: HOOKS.filter((hook) => agent[hook]).length,
  };
  const parts = Object.entries(counts).flatMap(([noun, count]) => (count ? plural(count, noun) : []));
  return parts.join(' · ') || 'Nothing attached';
}

export function AgentRow({ noun, agent }: { noun: Noun; agent: StoredAgent }): ReactNode {
  const behind = describeBehind(agent.behind);
  return (
    <li className="relative flex h-10 items-center gap-4 px-3 hover:bg-subtle/60">
      <span className="w-1/3 truncate">
        <RowLink href={`${NOUNS[noun].path}/${agent.id}`}>{agent.name}</RowLink>
      </span>
      <span className="flex-1 truncate text-muted">{contentsOf(agent)}</span>
      <span className="flex w-68 gap-1">
        <StatusBadge {...agent} />
        {behind && <Badge tone="warning">{behind}</Badge>}
      </span>
      <span className="w-24 text-right text-xs text-faint">
        <TimeAgo time={agent.updated_at} />
      </span>
    </li>
  );
}
