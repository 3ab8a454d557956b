import { plural } from '@optree/tree';
import { CircleAlert, PanelLeft, PanelRight, Redo2, TriangleAlert, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDocument, useEditor, useProblems } from '../../document/editor.ts';
import { openDock, togglePanel } from '../../features/panels/panels.ts';
import { PublishButton } from '../../features/publish/publish-button.tsx';
import { HistoryButton } from '../../features/versions/history-button.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { PageHeader } from '../../ui/page.tsx';
import { SaveStatus } from './save-status.tsx';
import { TestButton } from './test-button.tsx';

export const TOOLS_CRUMB = [{ label: 'Tools', href: '/tools' }];

function ProblemsButton(): ReactNode {
  const count = useProblems((problems) => problems.all.length);
  const hasErrors = useProblems((problems) => problems.errorCount > 0);
  if (count === 0) return null;
  return (
    <Button variant="ghost" aria-label={plural(count, 'problem')} onClick={() => openDock('problems')}>
      {hasErrors ? <CircleAlert className="text-danger" /> : <TriangleAlert className="text-warning" />}
      <span className="max-lg:hidden">{plural(count, 'problem')}</span>
      <span className="lg:hidden">{count}</span>
    </Button>
  );
}

function UndoButtons(): ReactNode {
  const { document } = useEditor();
  const canUndo = useDocument(({ past }) => past.length > 0);
  const canRedo = useDocument(({ future }) => future.length > 0);
  return (
    <>
      <IconButton repeats icon={Undo2} label="Undo" shortcut="Mod+Z" disabled={!canUndo} onClick={document.undo} />
      <IconButton
        repeats
        icon={Redo2}
        label="Redo"
        shortcut="Mod+Shift+Z"
        disabled={!canRedo}
        onClick={document.redo}
      />
      <IconButton
        icon={PanelLeft}
        label="Show or hide the palette"
        shortcut="["
        onClick={() => togglePanel('palette')}
      />
    </>
  );
}

export function EditorHeader(): ReactNode {
  const { readOnly } = useEditor().document;
  const name = useDocument(({ tool }) => `${tool.name || 'Untitled'}`);
  return (
    <PageHeader
      crumbs={TOOLS_CRUMB}
      title={name}
      status={<SaveStatus />}
      actions={
        <>
          <ProblemsButton />
          <div className="flex">
            {!readOnly && <UndoButtons />}
            <IconButton
              icon={PanelRight}
              label="Show or hide the inspector"
              shortcut="]"
              onClick={() => togglePanel('inspector')}
            />
          </div>
          <div className="mr-1 h-4 border-l" />
          <HistoryButton />
          <TestButton />
          <PublishButton />
        </>
      }
    />
  );
}
