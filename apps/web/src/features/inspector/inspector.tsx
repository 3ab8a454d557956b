import { FileJson, SlidersHorizontal } from 'lucide-react';
import { memo, type ReactNode, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useCommands } from '../../commands/registry.ts';
import { DraftScope } from '../../document/draft-scope.tsx';
import { useDocument, useEditor } from '../../document/editor.ts';
import { InspectedContext } from '../../document/form.ts';
import { Fieldset } from '../../fields/fieldset.tsx';
import { Boundary } from '../../ui/boundary.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { useAfterPaint } from '../../ui/use-after-paint.ts';
import { focusInspector } from '../panels/panels.ts';
import { useIdlePreload } from '../script/load-editor.ts';
import { editors } from './load-editors.ts';
import { ToolForm } from './tool-form.tsx';
import { useFieldFocus } from './use-field-focus.ts';
import { useKeptFocus } from './use-kept-focus.ts';

const OperationInspector = editors.part('OperationInspector');
const ToolJson = editors.part('ToolJson');

const TABS = [
  { value: 'form', label: 'Tool' },
  { value: 'json', label: 'JSON' },
] as const;

type Tab = (typeof TABS)[number]['value'];

interface InspectedProps {
  id: string | null;
  tab: Tab;
  onTab(tab: Tab): void;
}

const Inspected = memo(function Inspected({ id, tab, onTab }: InspectedProps): ReactNode {
  const { document } = useEditor();
  return (
    <InspectedContext value={id}>
      <DraftScope store={document} owner={id}>
        <Boundary key={id}>
          {id ? (
            <OperationInspector id={id} />
          ) : (
            <Tabs label="View of the tool" className="flex-1" tabs={TABS} value={tab} onChange={onTab}>
              <Fieldset disabled={document.readOnly} className={tab === 'json' ? 'h-full' : undefined}>
                {tab === 'json' ? <ToolJson /> : <ToolForm />}
              </Fieldset>
            </Tabs>
          )}
        </Boundary>
      </DraftScope>
    </InspectedContext>
  );
});

export function Inspector(): ReactNode {
  const editor = useEditor();
  const selectedId = useDocument((state) => state.selectedId);
  // The form renders a frame after the canvas shows a new selection, unless the focus is about to move into it.
  const shownId = useAfterPaint(selectedId, useStore(editor.fieldFocus) !== null);
  const panel = useRef<HTMLDivElement>(null);
  const [tab, setTab] = useState<Tab>(() =>
    editor.document.getState().unfinished.some(({ field }) => !field) ? 'json' : 'form',
  );
  useFieldFocus(panel, editors.useIsLoaded() || (shownId === null && tab === 'form'));
  useEffect(
    () => editor.fieldFocus.subscribe((request) => request && setTab(request.field === '' ? 'json' : 'form')),
    [editor],
  );
  useKeptFocus(panel);
  useEffect(() => void setTimeout(editors.preload), []);
  useIdlePreload();

  function editTool(): void {
    editor.document.select(null);
    focusInspector(editor);
  }

  function editJson(): void {
    editTool();
    setTab('json');
  }

  useCommands(() => [
    {
      group: 'Tool',
      label: 'Edit name and arguments',
      keywords: 'description schema settings',
      icon: SlidersHorizontal,
      run: editTool,
    },
    { group: 'Tool', label: 'Edit as JSON', keywords: 'source raw', icon: FileJson, run: editJson },
  ]);

  return (
    <div ref={panel} tabIndex={-1} className="flex min-h-0 flex-1 flex-col outline-none">
      <div aria-hidden={shownId !== selectedId} className="contents">
        <Inspected id={shownId} tab={tab} onTab={setTab} />
      </div>
    </div>
  );
}
