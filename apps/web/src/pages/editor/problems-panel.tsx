import { type Issue, isError } from '@optree/tree';
import { useVirtualizer } from '@tanstack/react-virtual';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import { useDocument, useEditor, useProblems } from '../../document/editor.ts';
import { problemText } from '../../document/problem-text.ts';
import { focusInspector } from '../../features/panels/panels.ts';
import { KIND_VIEWS } from '../../kinds/kinds.ts';
import { EmptyState } from '../../ui/states.tsx';

function ProblemRow({ issue }: { issue: Issue }): ReactNode {
  const editor = useEditor();
  const { path, field, line, column } = issue;
  const kind = useDocument(({ records, idAt }) => records.get(idAt.get(path ?? '') ?? '')?.operation.kind);
  return (
    <button
      type="button"
      className="flex w-full items-start gap-2 px-3.5 py-1.5 text-left -outline-offset-2 hover:bg-subtle"
      onClick={() => {
        editor.document.selectPath(path);
        focusInspector(editor, { field, line, column });
      }}
    >
      {isError(issue) ? (
        <CircleAlert aria-label="Error" role="img" className="mt-0.75 text-danger" />
      ) : (
        <TriangleAlert aria-label="Warning" role="img" className="mt-0.75 text-warning" />
      )}
      <span className="flex w-44 shrink-0 items-baseline gap-1.5">
        <span className="shrink-0 font-medium">{kind ? KIND_VIEWS[kind].label : 'Tool'}</span>
        <span className="truncate font-mono text-2xs text-faint">{path}</span>
      </span>
      <span className="min-w-0 wrap-anywhere">{problemText(issue)}</span>
    </button>
  );
}

export function ProblemsPanel(): ReactNode {
  const all = useProblems((problems) => problems.all);
  const issues = useMemo(() => all.toSorted((a, b) => Number(isError(b)) - Number(isError(a))), [all]);
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: issues.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 32,
  });
  return (
    <div ref={scroller} className="h-full overflow-auto">
      {issues.length === 0 ? (
        <EmptyState icon={CircleCheck} title="No problems">
          Errors and warnings show here as you type. Only an error stops a publish.
        </EmptyState>
      ) : (
        <ul aria-label="Problems" className="relative" style={{ height: rows.getTotalSize() }}>
          {rows.getVirtualItems().map(({ key, index, start }) => (
            <li
              key={key}
              ref={rows.measureElement}
              data-index={index}
              className="absolute inset-x-0"
              style={{ top: start }}
            >
              <ProblemRow issue={issues[index] as Issue} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
