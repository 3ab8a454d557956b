import type { ToolDetail } from '@optree/client';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { api, hasStatus, noticeSignOut } from '../../api/client.ts';
import { earlyOr } from '../../api/early-reads.ts';
import { useRole } from '../../api/session.ts';
import { createEditor, type Editor, EditorContext } from '../../document/editor.ts';
import { Autosave, type DraftServer } from '../../document/saving/autosave.ts';
import { createBackup } from '../../document/saving/backup.ts';
import { draftOf } from '../../document/saving/draft-fields.ts';
import { AutosaveContext } from '../../document/saving/use-autosave.ts';
import { watchPage } from '../../document/saving/watch-page.ts';
import { selectFromUrl, watchSelection } from '../../document/selection-url.ts';
import { watchProblems } from '../../document/watch-problems.ts';
import { BoardProvider } from '../../features/canvas-state/board.tsx';
import { PageHeader } from '../../ui/page.tsx';
import { EmptyState, ErrorState, Loading } from '../../ui/states.tsx';
import { EditorFrame } from './editor-frame.tsx';
import { TOOLS_CRUMB } from './editor-header.tsx';

function open(stored: ToolDetail, readOnly: boolean): { editor: Editor; autosave: Autosave } {
  const editor = createEditor(draftOf(stored), readOnly);
  selectFromUrl(editor.document);
  const server: DraftServer = {
    read: () => api.tools.get(stored.id),
    write: (changes, revision) =>
      api.tools.update(stored.id, changes, { revision }).catch((error) => {
        noticeSignOut(error);
        throw error;
      }),
  };
  const backup = createBackup(stored.id, localStorage, sessionStorage);
  return { editor, autosave: new Autosave(editor.document, stored, server, backup) };
}

function OpenTool({ stored }: { stored: ToolDetail }): ReactNode {
  const { canEdit } = useRole();
  const [{ editor, autosave }] = useState(() => open(stored, !canEdit));
  useEffect(() => watchPage(autosave, editor.document), [autosave, editor]);
  useEffect(() => watchProblems(editor), [editor]);
  useEffect(() => watchSelection(editor.document), [editor]);
  return (
    <EditorContext value={editor}>
      <AutosaveContext value={autosave}>
        <BoardProvider>
          <EditorFrame />
        </BoardProvider>
      </AutosaveContext>
    </EditorContext>
  );
}

export function EditorPage({ id }: { id: string }): ReactNode {
  // Read once for each visit and never from a cache: from then on the autosave knows best what the server holds.
  const { data, error, refetch } = useQuery({
    queryKey: ['open-tool', id],
    queryFn: () => earlyOr(`/v1/tools/${id}`, () => api.tools.get(id)),
    staleTime: 'static',
    gcTime: 0,
  });
  if (data) return <OpenTool stored={data} />;
  return (
    <>
      <PageHeader title="Tool" crumbs={TOOLS_CRUMB} />
      {hasStatus(error, 404) ? (
        <EmptyState icon={SearchX} title="There is no such tool">
          It may have been deleted.{' '}
          <Link href="/tools" className="link">
            See all tools
          </Link>
        </EmptyState>
      ) : error ? (
        <ErrorState title="Could not open this tool" error={error} onRetry={refetch} />
      ) : (
        <Loading label="Opening the tool" />
      )}
    </>
  );
}
