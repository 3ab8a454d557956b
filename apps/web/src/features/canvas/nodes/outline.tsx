// One node spans the whole tree. It gives the minimap the tree's bounds, and draws the cards that have no node.
import { type MiniMapNodeProps, useViewportStore } from '@xyflow/react';
import { memo, type ReactNode, useMemo } from 'react';
import { useAfterPaint } from '../../../ui/use-after-paint.ts';
import { centerOf, type Item, isCard, type Layout } from '../../canvas-layout/items.ts';
import { useView } from '../../canvas-state/context.tsx';

export const OUTLINE_ID = 'outline';

function cardsPath(items: Iterable<Item | undefined>): string {
  let path = '';
  for (const item of items)
    if (item && isCard(item)) path += `M${item.x} ${item.y}h${item.width}v${item.height}h${-item.width}z`;
  return path;
}

function wiresPath({ items }: Layout): string {
  let path = '';
  for (const item of items.values()) {
    const from = item.wire && items.get(item.wire.from);
    if (from) path += `M${centerOf(from).x} ${from.y}V${centerOf(item).y}H${centerOf(item).x}`;
  }
  return path;
}

/** Every card as a box. The frame that shows an edit does not wait for these. */
const Boxes = memo(function Boxes({ isMinimap }: { isMinimap?: boolean }): ReactNode {
  const layout = useAfterPaint(useView((state) => state.layout));
  const ids = useAfterPaint(useView((state) => state.highlightedIds));
  const cards = useMemo(() => cardsPath(layout.items.values()), [layout]);
  const wires = useMemo(() => (isMinimap ? '' : wiresPath(layout)), [layout, isMinimap]);
  // The whole layout may have been shifted since these boxes were worked out.
  const shift = useView((state) => state.layout.bounds.y) - layout.bounds.y;
  const vectorEffect = isMinimap ? 'non-scaling-stroke' : undefined;
  return (
    <g transform={`translate(0 ${shift})`}>
      <path d={wires} className="fill-none stroke-line-strong" />
      <path d={cards} vectorEffect={vectorEffect} className="fill-faint stroke-faint" />
      <path
        d={cardsPath(ids.values().map((id) => layout.items.get(id)))}
        vectorEffect={vectorEffect}
        className="fill-accent stroke-accent"
      />
    </g>
  );
});

export function Outline(): ReactNode {
  const zoom = useViewportStore(({ transform }) => transform[2]);
  const left = useView(({ layout }) => -layout.bounds.x);
  const top = useView(({ layout }) => -layout.bounds.y);
  return (
    <svg aria-hidden className="absolute size-px overflow-visible" style={{ left, top }} strokeWidth={1 / zoom}>
      <Boxes />
    </svg>
  );
}

export const MinimapOutline = memo(
  ({ id }: MiniMapNodeProps): ReactNode => id === OUTLINE_ID && <Boxes isMinimap />,
  (before, after) => before.id === after.id,
);
