import { HOOKS, type StoredAgent } from '@optree/client';
import { plural } from '@optree/tree';
import type { ReactNode } from 'react';
import { StatusBadge } from '../publish/status-badge.tsx';
import { Badge } from '../ui/badge.tsx';
import { RowLink } from '../ui/row-link.tsx';
import { TimeAgo } from '../ui/time-ago.tsx';
import { LINEUPS, type Noun, useTools } from './lineups.ts';
import { toolsBehind } from './pins.ts';

function contentsOf(lineup: StoredAgent): string {
  const counts = {
    tool: lineup.tools?.length,
    task: lineup.tasks?.length,
    hook: HOOKS.filter((hook) => lineup[hook]).length,
  };
  const parts = Object.entries(counts).flatMap(([noun, count]) => (count ? plural(count, noun) : []));
  return parts.join(' · ') || 'Nothing attached';
}

export function LineupRow({ noun, lineup }: { noun: Noun; lineup: StoredAgent }): ReactNode {
  const behind = toolsBehind(lineup.pins, useTools()).size;
  return (
    <li className="relative flex h-10 items-center gap-4 px-3 hover:bg-subtle/60">
      <span className="w-1/3 truncate">
        <RowLink href={`${LINEUPS[noun].path}/${lineup.id}`}>{lineup.name}</RowLink>
      </span>
      <span className="flex-1 truncate text-muted">{contentsOf(lineup)}</span>
      <span className="flex w-56 gap-1">
        <StatusBadge {...lineup} />
        {behind > 0 && <Badge tone="warning">{plural(behind, 'tool')} behind</Badge>}
      </span>
      <span className="w-24 text-right text-xs text-faint">
        <TimeAgo time={lineup.updated_at} />
      </span>
    </li>
  );
}
