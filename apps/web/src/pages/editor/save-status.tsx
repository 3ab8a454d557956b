import { CloudOff, Copy, Eye, GitCompareArrows, type LucideIcon, PencilLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { useEditor } from '../../document/editor.ts';
import type { SaveState } from '../../document/saving/autosave.ts';
import { useAutosave } from '../../document/saving/use-autosave.ts';
import { StatusBadge } from '../../features/versions/status-badge.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Boundary } from '../../ui/boundary.tsx';
import { Button } from '../../ui/button.tsx';
import { copyText } from '../../ui/copy-button.tsx';
import { lazyNamed } from '../../ui/lazy.tsx';
import { Popover } from '../../ui/popover.tsx';
import { toast } from '../../ui/toast.tsx';

const ConflictDialog = lazyNamed(() => import('./conflict-dialog.tsx'), 'ConflictDialog');

function Unsaved({ icon: Icon, label, next }: { icon: LucideIcon; label: string; next: string }): ReactNode {
  const { document } = useEditor();
  const autosave = useAutosave();
  const { stored, reason, isKept } = useStore(autosave.state);

  async function copy(): Promise<void> {
    if (await copyText(JSON.stringify(document.getState().tool, null, 2))) toast('Copied the tool.');
  }

  return (
    <Popover
      label="Why this is not saved"
      align="start"
      className="flex w-80 flex-col gap-1.5 p-3"
      trigger={
        <Button variant="ghost" size="sm">
          <Icon className={isKept ? 'text-warning' : 'text-danger'} />
          {label} · {isKept ? 'kept in this browser' : 'keep this tab open'}
        </Button>
      }
    >
      <p className="font-medium wrap-anywhere">{reason}</p>
      <p className="text-xs text-muted">
        {isKept
          ? 'Your work is kept in this browser, also after a reload.'
          : 'The browser has no room to keep your work.'}{' '}
        {next}
      </p>
      <div className="mt-1 flex items-center justify-between">
        <Button size="sm" icon={Copy} onClick={copy}>
          Copy as JSON
        </Button>
        <Button size="sm" variant="ghost" onClick={() => autosave.accept(stored)}>
          Discard changes
        </Button>
      </div>
    </Popover>
  );
}

function Conflict({ theirs }: { theirs: NonNullable<SaveState['theirs']> }): ReactNode {
  const [isOpen, setOpen] = useState(true);
  return (
    <>
      <Button variant="ghost" size="sm" onClick={() => setOpen(true)}>
        <GitCompareArrows className="text-danger" />
        Changed elsewhere · choose a draft
      </Button>
      <Boundary fallback={null}>{isOpen && <ConflictDialog theirs={theirs} onClose={() => setOpen(false)} />}</Boundary>
    </>
  );
}

export function SaveStatus(): ReactNode {
  const { readOnly } = useEditor().document;
  const { stored, status, theirs } = useStore(useAutosave().state);
  return (
    <>
      <StatusBadge {...stored} draft_changed={stored.draft_changed || status !== 'saved'} />
      <div role="status" aria-label="Save state" className="flex shrink-0 items-center text-xs text-faint">
        {readOnly && <Badge icon={Eye}>Read-only</Badge>}
        {!readOnly && status === 'saved' && 'Saved'}
        {status === 'saving' && 'Saving…'}
        {status === 'refused' && <Unsaved icon={PencilLine} label="Not saved" next="It is saved once this is fixed." />}
        {status === 'offline' && (
          <Unsaved icon={CloudOff} label="Offline" next="It is saved once the server is back." />
        )}
        {theirs && <Conflict theirs={theirs} />}
      </div>
    </>
  );
}
