import type { RunInfo } from '@optree/client';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';

export function ModeBadge({ run }: { run: RunInfo }): ReactNode {
  return run.mode === 'live' ? <Badge tone="accent">Live v{run.version}</Badge> : <Badge>Test</Badge>;
}
