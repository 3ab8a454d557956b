import { type Issue, isError } from '@optree/tree';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { FixButton } from './fix-button.tsx';
import { issueText } from './issue-text.ts';

const MOST_SHOWN = 5;

/** The issues under the field `field`, each with its fixes. */
export function IssueList({ issues, field }: { issues: readonly Issue[]; field: string }): ReactNode {
  return issues.slice(0, MOST_SHOWN).map((issue, index) => (
    <div
      key={index}
      className={clsx('text-xs wrap-anywhere not-first:mt-1', isError(issue) ? 'text-danger' : 'text-warning')}
    >
      {issueText(issue, field)}
      {issue.fixes && (
        <div className="mt-1 flex flex-wrap gap-1.5">
          {issue.fixes.map((fix) => (
            <FixButton key={fix.type} fix={fix} />
          ))}
        </div>
      )}
    </div>
  ));
}
