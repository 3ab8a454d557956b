import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCommands } from '../commands/registry.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Button } from '../ui/button.tsx';
import { lazyNamed } from '../ui/lazy-named.ts';

const HistoryDialog = lazyNamed(() => import('./history/history-dialog.tsx'), 'HistoryDialog');

export function HistoryButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  useCommands(() => [
    { group: 'Tool', label: 'History', keywords: 'versions compare roll back restore', icon: History, run: open },
  ]);
  return (
    <>
      <Button variant="ghost" icon={History} onClick={open}>
        History
      </Button>
      <Boundary fallback={null}>{isOpen && <HistoryDialog onClose={() => setOpen(false)} />}</Boundary>
    </>
  );
}
