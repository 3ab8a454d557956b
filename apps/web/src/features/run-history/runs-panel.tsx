import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useToolId } from '../../document/saving/use-autosave.ts';
import type { RunFilter } from './queries.ts';
import { RunFilters } from './run-filters.tsx';
import { RunTable } from './run-table.tsx';

export function RunsPanel(): ReactNode {
  const toolId = useToolId();
  const [params] = useSearchParams();
  const [{ filter, page }, setView] = useState<{ filter: RunFilter; page: number }>({
    filter: { tool_id: toolId },
    page: 0,
  });
  return (
    <div className="flex h-full flex-col">
      <div className="flex h-9 shrink-0 items-center gap-2 border-b pr-3 pl-1.5">
        <RunFilters filter={filter} onChange={(changed) => setView({ filter: changed, page: 0 })} />
        <Link href={`/runs?tool_id=${toolId}`} className="link ml-auto text-xs">
          Open on the Runs page
        </Link>
      </div>
      <div key={page} className="min-h-0 flex-1 overflow-auto">
        <RunTable
          compact
          {...{ filter, page }}
          onPage={(next) => setView({ filter, page: next })}
          hrefOf={(run) => `/tools/${toolId}?${new URLSearchParams({ ...Object.fromEntries(params), run })}`}
        />
      </div>
    </div>
  );
}
