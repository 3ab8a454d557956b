import { CircleAlert, CircleCheck, CircleDashed, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = {
  waiting: <LoaderCircle className="animate-spin text-faint" />,
  none: <CircleDashed className="text-faint" />,
  passed: <CircleCheck className="text-success" />,
  warning: <TriangleAlert className="text-warning" />,
  failed: <CircleAlert className="text-danger" />,
};

interface CheckProps {
  state: keyof typeof ICONS;
  title: string;
  children?: ReactNode;
}

/** One thing that is looked at before a publish, with its details beneath. */
export function Check({ state, title, children }: CheckProps): ReactNode {
  return (
    <div className="flex flex-col gap-1">
      <h3 className="flex items-center gap-2 font-medium">
        {ICONS[state]}
        {title}
      </h3>
      {children && <div className="flex flex-col gap-1.5 pl-5.5 text-xs wrap-anywhere text-muted">{children}</div>}
    </div>
  );
}

const MOST_LISTED = 20;

export interface Finding {
  title: string;
  lines: readonly string[];
  open(): void;
}

/** Things to fix, each of which leads to where it is fixed. */
export function Findings({ label, findings }: { label: string; findings: readonly Finding[] }): ReactNode {
  return (
    <ul aria-label={label} className="-mx-1.5">
      {findings.slice(0, MOST_LISTED).map(({ title, lines, open }, index) => (
        <li key={index}>
          <button type="button" className="w-full rounded-md px-1.5 py-1 text-left hover:bg-subtle" onClick={open}>
            <span className="block truncate font-medium text-fg">{title}</span>
            <span className="line-clamp-6 whitespace-pre-line">{lines.join('\n')}</span>
          </button>
        </li>
      ))}
      {findings.length > MOST_LISTED && (
        <li className="px-1.5 py-1 text-faint">…and {findings.length - MOST_LISTED} more.</li>
      )}
    </ul>
  );
}
