import { plural } from '@optree/tree';
import clsx from 'clsx';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useDocument } from '../../../document/editor.ts';
import type { LaneItem } from '../../canvas-layout/items.ts';
import { useBoard } from '../../canvas-state/board.tsx';
import { isReached } from '../reach.ts';
import { useArrowStop } from './use-arrow-stop.ts';

type LaneProps = Pick<LaneItem, 'id' | 'ifId' | 'branch' | 'hidden'>;

export const LaneLabel = memo(function LaneLabel({ id, ifId, branch, hidden }: LaneProps): ReactNode {
  const { document, overlay, view } = useBoard();
  const path = useDocument(({ records }) => `${records.get(ifId)?.path}.${branch}`);
  const isEmpty = useDocument(({ records }) => !records.get(ifId)?.operation[branch]?.length);
  const isTaken = useStore(overlay, (state) => isReached(state, { id: ifId, branch }));
  const Chevron = hidden > 0 ? ChevronRight : ChevronDown;
  return (
    <button
      type="button"
      data-lane={path}
      disabled={isEmpty}
      aria-expanded={hidden === 0}
      aria-label={`${branch} of ${path.slice(0, -5)}`}
      className={clsx(
        'nopan pointer-events-auto flex h-5 items-center gap-1 rounded-full border px-2 text-xs font-medium',
        isTaken ? 'border-success/55 bg-success-soft text-success' : 'border-line-strong bg-raised text-muted',
        !isEmpty && 'pr-1 hover:text-fg',
      )}
      onClick={() => {
        // A selection inside the lane would open it again.
        const { records, selectedId } = document.getState();
        if (records.get(selectedId ?? '')?.path.startsWith(`${path}.`)) document.select(ifId);
        view.toggleLanes([id]);
      }}
      {...useArrowStop(id)}
    >
      {branch}
      {hidden > 0 && <span className="font-normal">· {plural(hidden, 'operation')}</span>}
      {!isEmpty && <Chevron className="size-3" />}
    </button>
  );
});
