// The draft's last run, by operation id. Each hook follows a run as it streams in.
import { type Json, type LogLine, operationAt, type Roots } from '@optree/tree';
import { useMemo } from 'react';
import { useDocument } from '../../document/editor.ts';
import { type LastRun, useLastRun } from './run-store.ts';
import { resultOf, rootsAfter } from './step-data.ts';
import { logsOf, type TraceStep } from './trace.ts';

function stepOf(run: LastRun | null, id: string): TraceStep | undefined {
  return run?.trace.steps.get(run.records.get(id)?.path ?? '');
}

/** Nothing if the run did not reach the operation. A step whose `status` is `running` has no `detail` yet. */
export function useLastStep(id: string): TraceStep | undefined {
  return useLastRun((run) => stepOf(run, id));
}

export function useLastLogs(id: string): readonly LogLine[] {
  return useLastRun((run) => logsOf(stepOf(run, id)));
}

/** What the operation's publish paths read from: a response's body, a script's result or a page's answer. */
export function useLastResult(id: string): Json | undefined {
  const step = useLastStep(id);
  const operations = useLastRun((run) => run?.trace.operations);
  return useMemo(
    () => (step && step.status !== 'running' ? resultOf(step, operationAt(operations ?? [], step.path)) : undefined),
    [step, operations],
  );
}

/**
 * The data as it stood when the run reached an operation. For one that it did not reach, such as a new one, the
 * data after the nearest step above it. `null` before the first run. `secrets` is empty.
 */
export function useLastRoots(id: string): Roots | null {
  const run = useLastRun((last) => last);
  const above = useDocument(({ records }) => {
    let previousId = run && records.get(id)?.previousId;
    while (previousId && !stepOf(run, previousId)) previousId = records.get(previousId)?.previousId;
    return (previousId && run?.records.get(previousId)?.path) || null;
  });
  return useMemo(() => run && rootsAfter(run.trace, above), [run, above]);
}
