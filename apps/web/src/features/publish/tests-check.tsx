import { plural, type TestReport } from '@optree/tree';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { reasonsOf } from '../../api/refusals.ts';
import { useRunSavedTests } from '../saved-tests/test-report.ts';
import { Check, Findings } from './check.tsx';

interface TestsCheckProps {
  count: number;
  run: UseQueryResult<TestReport>;
  onLeave(): void;
}

export function TestsCheck({ count, run, onLeave }: TestsCheckProps): ReactNode {
  const runSavedTests = useRunSavedTests();
  if (count === 0) {
    return (
      <Check state="none" title="No saved tests">
        Save a test run as a test, and it will guard every publish.
      </Check>
    );
  }
  if (run.error) {
    return (
      <Check state="warning" title="The saved tests could not run">
        {reasonsOf(run.error)}
      </Check>
    );
  }
  if (!run.isEnabled && !run.data) return <Check state="none" title="The saved tests run once there are no errors" />;
  if (!run.data) return <Check state="waiting" title={`Running ${plural(count, 'saved test')}…`} />;

  const { failed, results, coverage } = run.data;
  if (failed === 0) {
    const { covered, uncovered } = coverage;
    return (
      <Check state="passed" title={`${plural(count, 'saved test')} passed`}>
        Reached {covered.length} of {plural(covered.length + uncovered.length, 'operation')}.
      </Check>
    );
  }
  const findings = results.flatMap(({ name, passed, differences, run: { error } }, index) => {
    const lines = [...differences.map(({ message }) => message), ...(error ? [`The run failed: ${error}`] : [])];
    function open(): void {
      onLeave();
      runSavedTests(index);
    }
    return passed ? [] : { title: name, lines, open };
  });
  return (
    <Check state="failed" title={`${failed} of ${plural(count, 'saved test')} failed`}>
      <Findings label="Failed tests" findings={findings} />
    </Check>
  );
}
