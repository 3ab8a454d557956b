import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useBoard, useItem } from '../board.tsx';
import { isReached } from '../reach.ts';

/** The end of a chain, with what the model is told there. */
export function Leaf({ id }: { id: string }): ReactNode {
  const leaf = useItem(id, 'leaf', ({ told, reach }) => ({ told, ...reach }));
  const isTaken = useStore(useBoard().overlay, (overlay) => leaf !== undefined && isReached(overlay, leaf));
  return (
    <p
      data-leaf
      className={clsx(
        'mx-auto w-fit max-w-full truncate rounded-full px-2.5 text-xs leading-5.5',
        isTaken ? 'bg-success-soft text-success' : 'bg-line/60 text-muted',
      )}
    >
      Model is told <span className={clsx('font-medium', !isTaken && 'text-fg')}>{leaf?.told}</span>
    </p>
  );
}
