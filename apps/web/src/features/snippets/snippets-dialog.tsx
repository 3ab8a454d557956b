import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { SnippetTabs } from './snippet-tabs.tsx';
import type { Snippet } from './snippets.ts';

interface SnippetsDialogProps {
  title: string;
  snippets: UseQueryResult<Snippet[]>;
  onClose(): void;
}

export function SnippetsDialog({ title, snippets, onClose }: SnippetsDialogProps): ReactNode {
  const done = (
    <Button variant="primary" autoFocus onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog flush size="lg" title={title} footer={done} onClose={onClose}>
      <div className="h-115">
        <Loaded query={snippets} what="the snippets">
          {(loaded) => <SnippetTabs snippets={loaded} />}
        </Loaded>
      </div>
    </Dialog>
  );
}
