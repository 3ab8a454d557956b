import { useMutation, useQuery } from '@tanstack/react-query';
import { ArchiveRestore, History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { api } from '../../api/client.ts';
import { reasonsOf } from '../../api/refusals.ts';
import { useEditor } from '../../document/editor.ts';
import { useAutosave, useStoredTool } from '../../document/saving/use-autosave.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { toast } from '../../ui/toast.tsx';
import { Comparison } from './comparison.tsx';
import { pointsOf } from './comparison-points.ts';
import { compare, useCompared } from './history-url.ts';
import { RollbackDialog } from './rollback-dialog.tsx';
import { VersionList } from './version-list.tsx';

function VersionActions({ version, onClose }: { version: number; onClose(): void }): ReactNode {
  const { document } = useEditor();
  const autosave = useAutosave();
  const live = useStoredTool((stored) => stored.published_version) ?? 0;
  const [isRollingBack, setRollingBack] = useState(false);
  const restore = useMutation({
    mutationFn: async () => {
      // Restoring is also the way out of a draft that the server refuses, and undo brings that draft back.
      const { id, revision } = await autosave.flush().catch(() => autosave.state.getState().stored);
      return api.tools.restore(id, version, {}, { revision });
    },
    onSuccess: (stored) => {
      const before = document.content();
      autosave.accept(stored);
      toast(`The draft is now v${version}`, { action: { label: 'Undo', run: () => document.replace(before) } });
      onClose();
    },
    onError: () => void autosave.refresh().catch(() => {}),
  });
  return (
    <>
      {restore.error && (
        <Notice tone="danger" className="-my-1 mr-auto">
          {reasonsOf(restore.error)}
        </Notice>
      )}
      <Button icon={ArchiveRestore} busy={restore.isPending} onClick={() => restore.mutate()}>
        Restore v{version} to the draft
      </Button>
      {version !== live && (
        <Button variant="primary" onClick={() => setRollingBack(true)}>
          Roll {version < live ? 'back' : 'forward'} to v{version}
        </Button>
      )}
      {isRollingBack && <RollbackDialog version={version} onClose={() => setRollingBack(false)} />}
    </>
  );
}

export function HistoryDialog({ onClose }: { onClose(): void }): ReactNode {
  const { readOnly } = useEditor().document;
  const autosave = useAutosave();
  const { stored, status } = useStore(autosave.state);
  const isChanged = stored.draft_changed || status !== 'saved';
  const picked = useCompared(pointsOf(stored)).point;
  const point = picked ?? (isChanged ? 'draft' : (stored.published_version ?? 'draft'));
  // Someone else may have published since this tab last read the tool.
  useQuery({ queryKey: ['history', stored.id], queryFn: () => autosave.refresh(), gcTime: 0 });

  if (stored.versions.length === 0) {
    return (
      <Dialog title="History" onClose={onClose}>
        <EmptyState icon={History} title="No versions yet">
          Each publish keeps a version here, which you can compare, roll back to or restore.
        </EmptyState>
      </Dialog>
    );
  }
  const footer =
    point === 'draft' ? (
      <p className="mr-auto text-xs leading-7 text-muted">
        Pick a version to roll back to it, or to restore it to the draft.
      </p>
    ) : (
      <VersionActions version={point} onClose={onClose} />
    );
  return (
    <Dialog flush size="full" title={`History of ${stored.name}`} footer={!readOnly && footer} onClose={onClose}>
      <div className="flex h-full">
        <VersionList stored={{ ...stored, draft_changed: isChanged }} value={point} onChange={compare} />
        <Comparison stored={stored} point={point} />
      </div>
    </Dialog>
  );
}
