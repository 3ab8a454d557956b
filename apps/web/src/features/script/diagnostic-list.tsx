import { CircleAlert, CircleCheck, CircleX, Lightbulb, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEditor } from '../../document/editor.ts';
import type { Diagnostic } from './diagnostic.ts';

const VIEWS: Record<Diagnostic['severity'], { icon: LucideIcon; color: string; label: string }> = {
  error: { icon: CircleAlert, color: 'text-danger', label: 'Error' },
  failure: { icon: CircleX, color: 'text-danger', label: 'The last run failed' },
  warning: { icon: TriangleAlert, color: 'text-warning', label: 'Warning' },
  hint: { icon: Lightbulb, color: 'text-blue', label: 'Type hint' },
};

/** A click on a diagnostic puts the cursor at its place. */
export function DiagnosticList({ diagnostics }: { diagnostics: readonly Diagnostic[] }): ReactNode {
  const { fieldFocus } = useEditor();
  return (
    <ul
      data-diagnostics
      tabIndex={-1}
      aria-label="Problems in the script"
      className="max-h-36 shrink-0 overflow-y-auto border-t bg-canvas py-1 text-xs -outline-offset-2"
    >
      {diagnostics.length === 0 && (
        <li className="flex items-center gap-1.5 px-3 py-0.5 text-faint">
          <CircleCheck className="size-3" />
          No problems
        </li>
      )}
      {diagnostics.map(({ severity, message, line, column }, index) => {
        const { icon: Icon, color, label } = VIEWS[severity];
        return (
          <li key={index}>
            <button
              type="button"
              title={label}
              className="flex w-full gap-1.5 px-3 py-0.5 text-left -outline-offset-2 hover:bg-subtle"
              onClick={() => fieldFocus.setState({ line, column }, true)}
            >
              <Icon role="img" aria-label={label} aria-hidden={false} className={`mt-0.75 size-3 ${color}`} />
              <span className="min-w-0 flex-1 wrap-anywhere">{message}</span>
              {line && <span className="whitespace-nowrap text-faint tabular-nums">Line {line}</span>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
