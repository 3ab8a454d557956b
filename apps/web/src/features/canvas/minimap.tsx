import { useViewportStore } from '@xyflow/react';
import { type PointerEvent, type ReactNode, useMemo } from 'react';
import { useAfterPaint } from '../../ui/use-after-paint.ts';
import { centerOf, type Rect } from '../canvas-layout/items.ts';
import { useBoard, useView } from '../canvas-state/board.tsx';
import { isInView } from '../canvas-state/camera.ts';
import { cardsPath } from './wires.tsx';

const SIZE = { width: 112, height: 76 };
/** The most that the map is stretched one way, so that a long chain is still more than a hair. */
const MOST_SCALE = 0.1;

/** The part of the canvas that the map shows: the whole tree, each way at its own scale if it is long or wide. */
function mapped(bounds: Rect): Rect {
  const center = centerOf(bounds);
  const width = Math.max(bounds.width * 1.15, SIZE.width / MOST_SCALE);
  const height = Math.max(bounds.height * 1.15, SIZE.height / MOST_SCALE);
  return { x: center.x - width / 2, y: center.y - height / 2, width, height };
}

function ViewFrame(): ReactNode {
  const [x, y, zoom] = useViewportStore((state) => state.transform);
  const width = useViewportStore((state) => state.width);
  const height = useViewportStore((state) => state.height);
  return (
    <rect
      x={-x / zoom}
      y={-y / zoom}
      width={width / zoom}
      height={height / zoom}
      vectorEffect="non-scaling-stroke"
      className="fill-accent/8 stroke-accent/70"
    />
  );
}

/** Shown while part of the tree is out of view. React Flow's own minimap needs a node for every card, and only those in view have one. */
export function Minimap(): ReactNode {
  const { camera } = useBoard();
  const layout = useAfterPaint(useView((state) => state.layout));
  const cards = useMemo(() => cardsPath(layout.items.values()), [layout]);
  const isWhole = useViewportStore(
    ({ transform: [x, y, zoom], width, height }) =>
      // The canvas is measured a moment after it is first drawn.
      width === 0 || isInView({ x, y, zoom }, layout.bounds, { width, height }),
  );
  const area = mapped(layout.bounds);
  const frame = { ...SIZE, viewBox: `${area.x} ${area.y} ${area.width} ${area.height}`, preserveAspectRatio: 'none' };

  function goTo({ currentTarget, clientX, clientY, buttons, pointerId }: PointerEvent): void {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const share = (offset: number, length: number): number => Math.max(0, Math.min(1, offset / length));
    camera.centerOn({
      x: area.x + share(clientX - left, width) * area.width,
      y: area.y + share(clientY - top, height) * area.height,
    });
  }

  // The frame has a layer of its own, so that a pan does not paint every card again.
  return (
    <div
      role="img"
      aria-label="Minimap"
      hidden={isWhole}
      className="absolute top-2 right-2 cursor-pointer touch-none overflow-hidden rounded-lg border bg-raised shadow-card"
      onPointerDown={goTo}
      onPointerMove={goTo}
    >
      <svg aria-hidden {...frame} className="will-change-transform">
        <path d={cards} vectorEffect="non-scaling-stroke" className="fill-line-strong stroke-line-strong" />
      </svg>
      <svg aria-hidden {...frame} className="absolute inset-0">
        <ViewFrame />
      </svg>
    </div>
  );
}
