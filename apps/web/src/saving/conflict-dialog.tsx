import type { ToolDetail } from '@optree/client';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useAutosave } from './use-autosave.ts';

export function ConflictDialog({ theirs, onClose }: { theirs: ToolDetail; onClose(): void }): ReactNode {
  const autosave = useAutosave();
  return (
    <Dialog
      title="This draft was changed elsewhere"
      onClose={onClose}
      footer={
        <>
          <Button onClick={() => autosave.accept(theirs)}>Use theirs</Button>
          <Button onClick={() => autosave.overwrite(theirs)}>Keep mine</Button>
        </>
      }
    />
  );
}
