import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import { useItemField } from '../../canvas-state/context.tsx';
import { useIsReached } from '../reach.ts';

/** The end of a chain, with what the model is told there. */
export const Leaf = memo(function Leaf({ id }: { id: string }): ReactNode {
  const told = useItemField(id, 'leaf', 'told');
  const isTaken = useIsReached(id);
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
