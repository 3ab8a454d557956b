import { FileJson, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useIdlePreload } from '../code/load-editor.ts';
import { useCommands } from '../commands/registry.ts';
import { useDocument, useEditor } from '../document/editor.ts';
import { focusInspector, usePanels } from '../editor/panels.ts';
import { Fieldset } from '../fields/fieldset.tsx';
import { Boundary } from '../ui/boundary.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { InspectedContext } from './form/form.ts';
import { OperationInspector } from './operation-inspector.tsx';
import { ToolForm } from './tool-form.tsx';
import { ToolJson } from './tool-json.tsx';
import { useFieldFocus } from './use-field-focus.ts';
import { useKeptFocus } from './use-kept-focus.ts';

const TABS = [
  { value: 'form', label: 'Tool' },
  { value: 'json', label: 'JSON' },
] as const;

export function Inspector(): ReactNode {
  const editor = useEditor();
  const selectedId = useDocument((state) => state.selectedId);
  const panel = useRef<HTMLDivElement>(null);
  const [tab, setTab] = useState<'form' | 'json'>('form');
  useFieldFocus(panel, selectedId !== null || tab === 'form');
  useEffect(() => editor.fieldFocus.subscribe((request) => request && setTab('form')), [editor]);
  useKeptFocus(panel);
  useIdlePreload();

  function editTool(): void {
    editor.document.select(null);
    focusInspector(editor);
  }

  function editJson(): void {
    editor.document.select(null);
    usePanels.setState({ inspector: true });
    setTab('json');
    requestAnimationFrame(() => panel.current?.querySelector<HTMLElement>('[role=textbox]')?.focus());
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
      <InspectedContext value={selectedId}>
        <Boundary key={selectedId}>
          {selectedId ? (
            <OperationInspector id={selectedId} />
          ) : (
            <Tabs label="View of the tool" className="flex-1" tabs={TABS} value={tab} onChange={(next) => setTab(next)}>
              <Fieldset disabled={editor.document.readOnly} className={tab === 'json' ? 'h-full' : undefined}>
                {tab === 'json' ? <ToolJson /> : <ToolForm />}
              </Fieldset>
            </Tabs>
          )}
        </Boundary>
      </InspectedContext>
    </div>
  );
}
