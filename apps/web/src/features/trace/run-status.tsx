import { exchangesOf, plural } from '@optree/tree';
import { type ReactNode, useEffect, useState } from 'react';
import { Badge } from '../../ui/badge.tsx';
import { formatDuration } from '../../ui/duration.ts';
import type { Trace } from '../test-run/trace.ts';
import { Verdict, type VerdictName, verdictOf } from './verdict.tsx';

function Elapsed({ since }: { since: number }): ReactNode {
  const [now, setNow] = useState(since);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 100);
    return () => clearInterval(timer);
  }, []);
  return `${(Math.max(0, now - since) / 1000).toFixed(1)} s`;
}

/** Whether the run's requests left the server. One that was refused here is neither real nor mocked. */
function Requests({ steps }: NonNullable<Trace['result']>): ReactNode {
  const sent = steps.flatMap((step) =>
    exchangesOf(step).filter((each) => each.response || (each.error_type ?? step.error_type) !== 'tool_config'),
  );
  const real = sent.filter(({ mocked }) => !mocked).length;
  if (real === 0) return sent.length > 0 && <Badge>Mocked</Badge>;
  return (
    <Badge tone="warning" title={`${plural(real, 'real request')}, ${sent.length - real} mocked`}>
      {real === sent.length ? 'Real' : 'Partly real'}
    </Badge>
  );
}

export interface RunStatusProps {
  trace: Trace;
  /** Replaces the run's own verdict, because a saved test can fail on a run that succeeds, and pass on one that fails. */
  verdict?: VerdictName;
}

export function RunStatus({ trace: { result, error, startedAt }, verdict }: RunStatusProps): ReactNode {
  return (
    <div className="mr-auto flex min-w-0 items-center gap-2 overflow-hidden text-xs">
      <span role="status" aria-label="Run state" className="flex">
        <Verdict verdict={verdict ?? (result ? verdictOf(result) : error ? 'lost' : 'running')} />
      </span>
      <span className="whitespace-nowrap text-faint tabular-nums">
        {result ? formatDuration(result.duration_ms) : !error && <Elapsed since={startedAt} />}
      </span>
      {result && <Requests {...result} />}
    </div>
  );
}
