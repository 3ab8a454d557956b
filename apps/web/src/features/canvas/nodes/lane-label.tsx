import { plural } from '@optree/tree';
import clsx from 'clsx';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useDocument } from '../../../document/editor.ts';
import { beginDrag } from '../../canvas-editing/drag.ts';
import { placeableCards } from '../../canvas-editing/edit-actions.ts';
import type { LaneItem } from '../../canvas-layout/items.ts';
import { useCanvas, useItemField, useView } from '../../canvas-state/context.tsx';
import { idsInLane } from '../../canvas-state/selection.ts';
import { useIsReached } from '../reach.ts';
import { useArrowStop } from './use-arrow-stop.ts';

type LabelProps = Pick<LaneItem, 'id' | 'ifId' | 'branch' | 'hidden'>;

/** The name selects the lane's cards or drags them, and the chevron collapses the lane. */
function Label({ id, ifId, branch, hidden }: LabelProps): ReactNode {
  const canvas = useCanvas();
  const { document, view } = canvas;
  const ifPath = useDocument(({ records }) => records.get(ifId)?.path);
  const isEmpty = useDocument(({ records }) => !records.get(ifId)?.operation[branch]?.length);
  const isSelected = useView(({ cursorId }) => cursorId === id);
  const isTaken = useIsReached(id);
  const Chevron = hidden > 0 ? ChevronRight : ChevronDown;
  const cardIds = (): Set<string> => new Set(idsInLane(document.getState().records, { ifId, branch }));

  function toggle(): void {
    // The lane is selected first, since a selected card inside it would open it again.
    view.focus(id);
    view.toggleLanes([id]);
  }

  function addToSelection(): void {
    const ids = [...view.getState().selectedIds.union(cardIds())];
    view.select(ids, ids.at(-1));
  }

  return (
    <div
      className={clsx(
        'nopan pointer-events-auto flex h-5 rounded-full border text-xs font-medium',
        isSelected && 'border-accent bg-accent-soft text-accent',
        !isSelected &&
          (isTaken ? 'border-success/55 bg-success-soft text-success' : 'border-line-strong bg-raised text-muted'),
      )}
    >
      <button
        type="button"
        data-lane={`${ifPath}.${branch}`}
        aria-pressed={isSelected}
        aria-label={`${branch} of ${ifPath}`}
        className={clsx('touch-none rounded-full pl-2 hover:text-fg', isEmpty ? 'pr-2' : 'pr-0.5')}
        onPointerDown={(event) => beginDrag(canvas, event, () => placeableCards(canvas, cardIds()))}
        onClick={({ shiftKey, detail }) => {
          if (shiftKey) addToSelection();
          // Enter on the selected label, or a double click, collapses or expands its lane.
          else if (!isEmpty && (detail === 2 || (detail === 0 && isSelected))) toggle();
          else view.focus(id);
        }}
        {...useArrowStop(id)}
      >
        {branch}
        {hidden > 0 && <span className="font-normal"> · {plural(hidden, 'operation')}</span>}
      </button>
      {!isEmpty && (
        <button
          type="button"
          tabIndex={-1}
          aria-expanded={hidden === 0}
          aria-label={`${hidden > 0 ? 'Expand' : 'Collapse'} ${ifPath}.${branch}`}
          className="rounded-full px-1 hover:bg-line hover:text-fg"
          onClick={toggle}
        >
          <Chevron className="size-3" />
        </button>
      )}
    </div>
  );
}

export const LaneLabel = memo(function LaneLabel({ id }: { id: string }): ReactNode {
  const ifId = useItemField(id, 'lane', 'ifId');
  const branch = useItemField(id, 'lane', 'branch');
  const hidden = useItemField(id, 'lane', 'hidden') ?? 0;
  return ifId && branch && <Label {...{ id, ifId, branch, hidden }} />;
});
