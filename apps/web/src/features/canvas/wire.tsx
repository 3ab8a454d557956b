import { useViewportStore, ViewportPortal } from '@xyflow/react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { type Item, isCard, overlaps, type Wire } from '../canvas-layout/items.ts';
import { useBoard, useView } from '../canvas-state/board.tsx';
import { isReached } from './reach.ts';
import type { Window } from './use-window.ts';

const CORNER = 8;
/** How far above its end a fork's wire runs across, which is through the middle of the lane's label. */
const CROSSING = 10;

function wirePath({ from, to }: Wire): string {
  if (from.x === to.x) return `M${from.x} ${from.y}V${to.y}`;
  const middle = to.y - CROSSING;
  const turn = Math.sign(to.x - from.x) * CORNER;
  return `M${from.x} ${from.y}V${middle - CORNER}q0 ${CORNER} ${turn} ${CORNER}H${to.x - turn}q${turn} 0 ${turn} ${CORNER}V${to.y}`;
}

export function cardsPath(items: Iterable<Item>): string {
  let path = '';
  for (const item of items)
    if (isCard(item)) path += `M${item.x} ${item.y}h${item.width}v${item.height}h${-item.width}z`;
  return path;
}

/** Every wire in view, as one path for those that a run took and one for the rest. */
export function Wires({ area, items, isSketch }: Window): ReactNode {
  const zoom = useViewportStore(({ transform }) => (isSketch ? transform[2] : 1));
  const overlay = useStore(useBoard().overlay);
  const wires = useView(({ layout }) => layout.wires).filter(({ from, to }) =>
    overlaps(area, {
      x: Math.min(from.x, to.x) - 1,
      y: from.y,
      width: Math.abs(to.x - from.x) + 2,
      height: to.y - from.y,
    }),
  );
  const { taken = [], rest = [] } = Object.groupBy(wires, ({ reach }) =>
    isReached(overlay, reach) ? 'taken' : 'rest',
  );
  return (
    <ViewportPortal>
      <svg
        aria-hidden
        className="pointer-events-none absolute -z-1 size-px overflow-visible fill-none"
        strokeWidth={isSketch ? 1 / zoom : 1.5}
      >
        <path d={rest.map(wirePath).join('')} className="stroke-line-strong" />
        <path d={taken.map(wirePath).join('')} className="stroke-success" />
        {isSketch && <path d={cardsPath(items)} className="fill-faint stroke-faint" />}
      </svg>
    </ViewportPortal>
  );
}
