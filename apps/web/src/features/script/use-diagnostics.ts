import { operationAt, scriptDetailOf, scriptSource } from '@optree/tree';
import { useMemo, useState } from 'react';
import { useOperation, useProblems } from '../../document/editor.ts';
import { identical } from '../../fields/identical.ts';
import { useLastStep } from '../test-run/last-run.ts';
import { useLastRun } from '../test-run/run-store.ts';
import type { Diagnostic } from './diagnostic.ts';

/** A script's issues, and where the last run threw if the script is still the one that ran. */
export function useDiagnostics(id: string, issues: readonly Diagnostic[]): readonly Diagnostic[] {
  // While the compiler checks a keystroke, its previous issues stay, so that nothing flickers.
  const isChecking = useProblems((problems) => problems.isChecking);
  const [settled, setSettled] = useState(issues);
  if (!isChecking && !identical(settled, issues)) setSettled(issues);

  const step = useLastStep(id);
  const ran = useLastRun((run) => run && step && scriptSource(operationAt(run.trace.operations, step.path)));
  const isUnchanged = scriptSource(useOperation(id)) === ran;
  return useMemo(() => {
    if (!isUnchanged || step?.status !== 'failed') return settled;
    const line = scriptDetailOf(step)?.line;
    if (!line) return settled;
    const [message = ''] = (step.error ?? '').split('\n');
    return [...settled, { severity: 'failure', message, line }];
  }, [settled, step, isUnchanged]);
}
