import type { ToolSummary } from '@optree/client';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';

/** Whether a tool, an agent or a task is live, and whether its draft has moved on since. */
export function StatusBadge({
  published_version,
  draft_changed,
}: Pick<ToolSummary, 'published_version' | 'draft_changed'>): ReactNode {
  if (published_version === null) return <Badge>Not published</Badge>;
  return (
    <Badge tone={draft_changed ? 'accent' : 'success'}>
      Live v{published_version}
      {draft_changed && ', changed'}
    </Badge>
  );
}
