import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useRole } from '../../api/session.ts';
import { setPendingAction } from '../../features/replay/pending-action.ts';
import { RunActions } from '../../features/replay/run-actions.tsx';
import { PastRun } from '../../features/run-history/past-run.tsx';
import { runQuery } from '../../features/run-history/queries.ts';
import { CopyButton } from '../../ui/copy-button.tsx';
import { PageHeader } from '../../ui/page.tsx';

const CRUMBS = [{ label: 'Runs', href: '/runs' }];

export function RunPage({ id }: { id: string }): ReactNode {
  const query = useQuery(runQuery(id));
  const { canEdit } = useRole();
  const [, navigate] = useLocation();
  const run = query.data;
  const status = (
    <span className="flex min-w-0 items-center gap-0.5 pl-1 font-mono text-2xs text-faint">
      <span className="truncate max-lg:hidden">{id}</span>
      <CopyButton text={id} label="Copy the run’s id" />
    </span>
  );
  const actions = run && (
    <>
      <Link href={`/tools/${run.tool_id}`} className="link mr-2 text-xs">
        Open the tool
      </Link>
      {canEdit && (
        <RunActions
          run={run}
          onAct={(action) => {
            setPendingAction(run.tool_id, { action, runId: id });
            navigate(`/tools/${run.tool_id}`);
          }}
        />
      )}
    </>
  );
  return (
    <>
      <PageHeader title={run?.tool_name ?? 'Run'} crumbs={CRUMBS} {...{ status, actions }} />
      <PastRun {...{ id, query }} />
    </>
  );
}
