import { type Exchange, exchangesOf, type Operation, type Step } from '@optree/tree';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge } from '../../ui/badge.tsx';
import { formatDuration } from '../../ui/duration.ts';
import { HttpStatus } from '../../ui/http-status.tsx';
import { Panes } from './panes.tsx';
import { requestPanes } from './request-panes.tsx';

interface ExchangesProps {
  /** What one of them is called, with a capital. */
  noun: string;
  step: Step;
  operation: Operation | undefined;
}

function describeCause({ cause, waited_ms = 0 }: Exchange): string | undefined {
  return cause && (cause === 'retry' ? `Retry after ${formatDuration(waited_ms)}` : 'Redirect');
}

/** A script's requests, or an operation's tries and hops. One is open at a time. */
export function Exchanges({ noun, step, operation }: ExchangesProps): ReactNode {
  const exchanges = exchangesOf(step);
  const [open, setOpen] = useState(exchanges.length === 1 ? 0 : -1);
  return exchanges.map((exchange, index) => (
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
        {exchange.cause && <span className="shrink-0 font-sans text-2xs text-muted">{describeCause(exchange)}</span>}
        {exchange.response ? <HttpStatus status={exchange.response.status} /> : <Badge tone="danger">No answer</Badge>}
        {exchange.duration_ms !== undefined && (
          <span className="w-11 shrink-0 text-right font-sans text-2xs text-faint tabular-nums">
            {formatDuration(exchange.duration_ms)}
          </span>
        )}
      </button>
      {index === open && exchange.request && (
        <div className="h-56 border-t">
          <Panes label={`${noun} ${index + 1}`} panes={requestPanes({ exchange, step, operation })} />
        </div>
      )}
    </div>
  ));
}
