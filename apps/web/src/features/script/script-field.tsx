import { Maximize2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useCommands } from '../../commands/registry.ts';
import { useEditor } from '../../document/editor.ts';
import { Boundary } from '../../ui/boundary.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Loading } from '../../ui/states.tsx';
import type { Name } from '../templates/names.ts';
import type { Diagnostic } from './diagnostic.ts';
import { DiagnosticList } from './diagnostic-list.tsx';
import { ScriptEditor } from './load-editor.ts';
import { ScriptWindow } from './script-window.tsx';
import { useDeclaration } from './use-declaration.ts';
import { useDiagnostics } from './use-diagnostics.ts';

const EXPAND = { label: 'Expand the script', icon: Maximize2, shortcut: 'Mod+Shift+E' };

interface ScriptFieldProps {
  id: string;
  issues: readonly Diagnostic[];
  getNames(): Name[];
}

/** Monaco captures Tab, so an Escape that it does not use moves the focus to the list below it. */
function stepOut({ key, target, currentTarget }: KeyboardEvent): void {
  if (key === 'Escape' && (target as Element).closest('.monaco-editor'))
    currentTarget.querySelector<HTMLElement>('[data-diagnostics]')?.focus();
}

export function ScriptField({ id, issues, getNames }: ScriptFieldProps): ReactNode {
  const { fieldFocus } = useEditor();
  const [isExpanded, setIsExpanded] = useState(false);
  const [hints, setHints] = useState<Diagnostic[]>([]);
  const diagnostics = useDiagnostics(id, issues);
  const declaration = useDeclaration(getNames);

  function expand(isWanted: boolean): void {
    setIsExpanded(isWanted);
    fieldFocus.setState({}, true);
  }
  useCommands(() => [
    { ...EXPAND, group: 'Operation', shortcuts: [EXPAND.shortcut], scope: 'anywhere', run: () => expand(true) },
  ]);

  // A hint is dropped on a line that has a compiler error, since it mostly repeats that error.
  const newHints = hints.filter(
    ({ line }) => !diagnostics.some((diagnostic) => diagnostic.line === line && diagnostic.severity !== 'failure'),
  );
  const editor = (
    <>
      <div className={isExpanded ? 'min-h-0 flex-1' : 'grid min-h-40 grid-cols-1'}>
        <Boundary fallback={<Loading label="Loading the editor" />}>
          <ScriptEditor
            id={id}
            declaration={declaration}
            diagnostics={diagnostics}
            onHints={setHints}
            fill={isExpanded}
          />
        </Boundary>
      </div>
      <DiagnosticList diagnostics={[...diagnostics, ...newHints]} />
    </>
  );
  return (
    <div data-script tabIndex={-1} className="nokey flex flex-col gap-1 outline-none">
      <div className="flex h-5 items-center gap-1.5 text-xs">
        <span className="font-medium text-muted">Script</span>
        <span className="mr-auto text-faint">TypeScript</span>
        <IconButton {...EXPAND} size="sm" onClick={() => expand(true)} />
      </div>
      {isExpanded ? (
        <ScriptWindow id={id} onClose={() => expand(false)}>
          {editor}
        </ScriptWindow>
      ) : (
        // biome-ignore lint/a11y/noStaticElementInteractions: the key is pressed in the editor inside
        <div
          onKeyDown={stepOut}
          className="-mx-3 overflow-hidden border-y transition-colors focus-within:border-accent"
        >
          {editor}
        </div>
      )}
    </div>
  );
}
