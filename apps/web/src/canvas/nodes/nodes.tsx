// The layout already knows each item's box, and nothing here is connected, measured or dragged by React Flow. So items
// are plain boxes in its viewport, without the wrapper, store entry and observer that it gives a node of its own.
import { ViewportPortal } from '@xyflow/react';
import { memo, type ReactNode } from 'react';
import type { Item, Rect } from '../layout/items.ts';
import { LaneLabel } from './lane-label.tsx';
import { Leaf } from './leaf.tsx';
import { OperationCard } from './operation-card.tsx';
import { Slot } from './slot.tsx';
import { ToolCard } from './tool-card.tsx';

/** Each is given only its id, and reads the rest itself, so moving it renders nothing but its box. */
const CONTENTS = {
  tool: memo<{ id: string }>(ToolCard),
  card: memo(OperationCard),
  slot: memo(Slot),
  lane: memo(LaneLabel),
  leaf: memo(Leaf),
} satisfies Record<Item['type'], unknown>;

const Node = memo(function Node({ id, type, x, y, width, height }: Pick<Item, 'id' | 'type'> & Rect): ReactNode {
  const Content = CONTENTS[type];
  return (
    <div
      data-node={type}
      className="absolute top-0 left-0 cursor-default contain-layout contain-size"
      style={{ width, height, transform: `translate(${x}px, ${y}px)` }}
    >
      <Content id={id} />
    </div>
  );
});

export function Nodes({ items }: { items: readonly Item[] }): ReactNode {
  return (
    <ViewportPortal>
      {items.map(({ id, type, x, y, width, height }) => (
        <Node key={id} {...{ id, type, x, y, width, height }} />
      ))}
    </ViewportPortal>
  );
}
