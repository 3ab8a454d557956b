import { isError } from '@optree/tree';
import { type ReactNode, use } from 'react';
import { useIssues } from '../../document/editor.ts';
import { InspectedContext, isUnder } from '../../document/form.ts';
import { Notice } from '../../ui/notice.tsx';

/** The issues that belong under none of the `fields` on screen. */
export function StrayIssues({ fields }: { fields: readonly string[] }): ReactNode {
  const issues = useIssues(use(InspectedContext)).filter(
    (issue) => !fields.some((field) => isUnder(issue.field, field)),
  );
  return issues.map((issue) => (
    <Notice key={issue.message} tone={isError(issue) ? 'danger' : 'warning'}>
      {issue.message}
    </Notice>
  ));
}
