import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { toolsQuery } from '../../api/queries.ts';
import type { RunFilter } from '../../features/run-history/queries.ts';
import { RunFilters } from '../../features/run-history/run-filters.tsx';
import { RunTable } from '../../features/run-history/run-table.tsx';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Select } from '../../ui/select.tsx';

const ALL_TOOLS = 'all';

function filterIn(params: URLSearchParams): RunFilter {
  return {
    tool_id: params.get('tool_id') ?? undefined,
    conversation_id: params.get('conversation_id') ?? undefined,
    mode: (['test', 'live'] as const).find((mode) => mode === params.get('mode')),
    ok: [true, false].find((ok) => `${ok}` === params.get('ok')),
  };
}

export function RunsPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const filter = filterIn(params);
  const page = Math.max(0, Number.parseInt(params.get('page') ?? '', 10) - 1 || 0);
  const { data: tools = [] } = useQuery(toolsQuery);

  function show(changed: RunFilter, at = 0): void {
    const given = Object.entries({ ...changed, page: at > 0 ? at + 1 : undefined });
    setParams(given.flatMap(([name, value]): [string, string][] => (value === undefined ? [] : [[name, `${value}`]])));
  }

  return (
    <Page title="Runs">
      <div className="flex flex-wrap items-center gap-2">
        <div className="w-56">
          <Select
            aria-label="Tool"
            options={[
              { value: ALL_TOOLS, label: 'All tools' },
              ...tools.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value={filter.tool_id ?? ALL_TOOLS}
            onChange={(id) => show({ ...filter, tool_id: id === ALL_TOOLS ? undefined : id })}
          />
        </div>
        <RunFilters filter={filter} onChange={show} />
        {filter.conversation_id && (
          <Button icon={X} onClick={() => show({ ...filter, conversation_id: undefined })}>
            One conversation
          </Button>
        )}
      </div>
      <RunTable {...{ filter, page }} onPage={(next) => show(filter, next)} hrefOf={(run) => `/runs/${run}`} />
    </Page>
  );
}
