import type { Operation, StepOf } from '@optree/tree';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge } from '../../ui/badge.tsx';
import { HttpStatus } from '../../ui/http-status.tsx';
import { Panes } from './panes.tsx';
import { requestPanes } from './request-panes.tsx';

/** A script's requests, one open at a time. */
export function Fetches({ step, operation }: { step: StepOf<'code'>; operation: Operation | undefined }): ReactNode {
  const { fetches } = step.detail;
  const [open, setOpen] = useState(fetches.length === 1 ? 0 : -1);
  return fetches.map((exchange, index) => (
    <div key={index} className="shrink-0 border-b">
      <button
        type="button"
        aria-expanded={index === open}
        onClick={() => setOpen(index === open ? -1 : index)}
        className="group flex h-7 w-full items-center gap-1.5 pr-3 pl-2 text-left font-mono text-xs -outline-offset-2 hover:bg-subtle"
      >
        <ChevronRight className="size-3 text-faint group-aria-expanded:rotate-90" />
        <span className="min-w-0 flex-1 truncate">
          {exchange.request?.method} {exchange.request?.url}
        </span>
        {exchange.response ? <HttpStatus status={exchange.response.status} /> : <Badge tone="danger">No answer</Badge>}
      </button>
      {index === open && exchange.request && (
        <div className="h-56 border-t">
          <Panes label={`Fetch ${index + 1}`} panes={requestPanes({ exchange, step, operation })} />
        </div>
      )}
    </div>
  ));
}
