import type { HttpMock, SavedTest } from '@optree/tree';
import { ListChecks, Pencil } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { useEditor } from '../../document/editor.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { Refusal } from '../failures/refusal.tsx';
import { withMock } from '../run-input/new-mock.ts';
import { inputOfTest } from '../run-input/remembered-input.ts';
import { finishedTrace, newTrace } from '../test-run/trace.ts';
import { DraftTrace } from '../trace/draft-trace.tsx';
import { ValuePane } from '../trace/panes.tsx';
import { acceptOutcome } from './accept.ts';
import { Differences } from './differences.tsx';
import { useTestEditing } from './test-editing.ts';
import { resultOfTest, useReportStore, useRunSavedTests } from './test-report.ts';

/** One saved test's last run, led by its differences. */
export function TestResult({ test }: { test: SavedTest }): ReactNode {
  const { document } = useEditor();
  const editing = useTestEditing();
  const runSavedTests = useRunSavedTests();
  const { last, error } = useStore(useReportStore());
  const result = resultOfTest(last, test);
  const run = useMemo(() => {
    if (!last || !result) return null;
    const started = newTrace(last.tool.operations ?? [], inputOfTest(test), last.startedAt);
    return { ...last, trace: finishedTrace(started, result.run) };
  }, [last, result, test]);

  function replace(changed: SavedTest): void {
    const tests = document.getState().tool.tests ?? [];
    document.updateTool({ tests: tests.map((other) => (other === test ? changed : other)) });
    runSavedTests(tests.indexOf(test));
  }

  function editButton(quiet: boolean): ReactNode {
    const look = quiet ? ({ variant: 'ghost', size: 'sm' } as const) : {};
    return (
      <Button {...look} icon={Pencil} onClick={() => editing.setState({ test, isNew: false }, true)}>
        Edit the test
      </Button>
    );
  }

  if (document.readOnly) return <ValuePane label="The test" value={test as never} />;
  if (error) return <Refusal error={error} />;
  if (!run || !result) {
    return (
      <EmptyState icon={ListChecks} title="This test has not run yet" action={editButton(false)}>
        Run all shows each test’s trace and differences, and colours the canvas by what they reach.
      </EmptyState>
    );
  }
  const { differences } = result;
  const onAccept = (): void => replace({ ...test, expect: acceptOutcome(test.expect, result.run) });
  const lead = {
    label: 'Differences',
    count: differences.length,
    content: <Differences {...{ differences, onAccept }} />,
  };
  return (
    <DraftTrace
      key={result.run.run_id}
      run={run}
      actions={editButton(true)}
      verdict={result.passed ? 'passed' : 'differs'}
      lead={result.passed ? undefined : lead}
      addMock={(mock: HttpMock) => replace(withMock(test, mock))}
      replay={() => runSavedTests()}
    />
  );
}
