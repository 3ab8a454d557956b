import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useEditor } from '../../document/editor.ts';
import { useToolId } from '../../document/saving/use-autosave.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { setSearchParam } from '../../ui/search-param.ts';
import { RunActions } from '../replay/run-actions.tsx';
import { type PastRunAction, usePastRun } from '../replay/use-past-run.ts';
import { PastRun } from './past-run.tsx';
import { runQuery } from './queries.ts';

function close(): void {
  setSearchParam('run', null);
}

/** A past run over the editor, which stays open under it with its undo history. */
export function RunDialog({ id }: { id: string }): ReactNode {
  const query = useQuery(runQuery(id));
  const toolId = useToolId();
  const canAct = !useEditor().document.readOnly && query.data?.tool_id === toolId;
  const actOn = usePastRun();
  function onAct(action: PastRunAction): void {
    close();
    actOn(action, id);
  }
  const footer = (
    <>
      <Link href={`/runs/${encodeURIComponent(id)}`} className="link mr-auto text-xs">
        Open as a page
      </Link>
      {canAct && query.data && <RunActions run={query.data} onAct={onAct} />}
    </>
  );
  return (
    <Dialog title="A past run, on the tree as it then was" size="full" flush footer={footer} onClose={close}>
      <PastRun {...{ id, query }} />
    </Dialog>
  );
}
