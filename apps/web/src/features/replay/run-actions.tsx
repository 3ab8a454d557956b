import { ListPlus, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Tooltip } from '../../ui/tooltip.tsx';
import type { PastRunAction } from './use-past-run.ts';

export function RunActions({ onAct, quiet }: { onAct(action: PastRunAction): void; quiet?: boolean }): ReactNode {
  const look = quiet ? ({ variant: 'ghost', size: 'sm' } as const) : {};
  return (
    <>
      <Tooltip label="Run today’s draft on this run’s input and recorded answers. No request is sent.">
        <Button {...look} icon={RotateCcw} onClick={() => onAct('replay')}>
          Replay
        </Button>
      </Tooltip>
      <Tooltip label="Keep this run’s input and answers, and expect its outcome.">
        <Button {...look} icon={ListPlus} onClick={() => onAct('save')}>
          Save as test
        </Button>
      </Tooltip>
    </>
  );
}
