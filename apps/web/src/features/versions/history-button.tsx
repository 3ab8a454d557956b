import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommands } from '../../commands/registry.ts';
import { Boundary } from '../../ui/boundary.tsx';
import { Button } from '../../ui/button.tsx';
import { lazyNamed } from '../../ui/lazy.tsx';
import { closeHistory, openHistory, useIsHistoryOpen } from './history-url.ts';

const HistoryDialog = lazyNamed(() => import('./history-dialog.tsx'), 'HistoryDialog');

export function HistoryButton(): ReactNode {
  const isOpen = useIsHistoryOpen();
  useCommands(() => [
    {
      group: 'Tool',
      label: 'History',
      keywords: 'versions compare roll back restore',
      icon: History,
      run: openHistory,
    },
  ]);
  return (
    <>
      <Button variant="ghost" icon={History} onClick={openHistory}>
        <span className="max-lg:sr-only">History</span>
      </Button>
      <Boundary fallback={null}>{isOpen && <HistoryDialog onClose={closeHistory} />}</Boundary>
    </>
  );
}
