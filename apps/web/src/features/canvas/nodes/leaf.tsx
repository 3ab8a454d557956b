import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Reach } from '../../canvas-layout/items.ts';
import { useBoard } from '../../canvas-state/board.tsx';
import { isReached } from '../reach.ts';

/** The end of a chain, with what the model is told there. */
export const Leaf = memo(function Leaf({ told, ...reach }: Reach & { told: string }): ReactNode {
  const isTaken = useStore(useBoard().overlay, (overlay) => isReached(overlay, reach));
  return (
    <p
      data-leaf
      className={clsx(
        'ellipsis rounded-full px-2.5 text-xs leading-5.5',
        isTaken ? 'bg-success-soft text-success' : 'bg-line/60 text-muted',
      )}
    >
      Model is told <span className={clsx('font-medium', !isTaken && 'text-fg')}>{told}</span>
    </p>
  );
});
