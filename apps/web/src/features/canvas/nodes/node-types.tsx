// The layout already knows each item's box, and nothing here is connected, measured or dragged by React Flow. So items
// are plain boxes in its viewport, without the wrapper, store entry and observer that it gives a node of its own.
import { ViewportPortal } from '@xyflow/react';
import type { ReactNode } from 'react';
import type { Item } from '../../canvas-layout/items.ts';
import { LaneLabel } from './lane-label.tsx';
import { Leaf } from './leaf.tsx';
import { OperationCard } from './operation-card.tsx';
import { Slot } from './slot.tsx';
import { ToolCard } from './tool-card.tsx';

/** Each part is memoised and is not told where it is, so moving it changes only its box. */
function contentOf(item: Item): ReactNode {
  switch (item.type) {
    case 'tool':
      return <ToolCard />;
    case 'card':
      return <OperationCard id={item.id} />;
    case 'slot':
      return <Slot id={item.id} slot={item.slot} shape={item.shape} />;
    case 'lane':
      return <LaneLabel id={item.id} ifId={item.ifId} branch={item.branch} hidden={item.hidden} />;
    case 'leaf':
      return <Leaf told={item.told} {...item.reach} />;
  }
}

export function Nodes({ items }: { items: readonly Item[] }): ReactNode {
  return (
    <ViewportPortal>
      {items.map((item) => (
        <div
          key={item.id}
          data-node={item.type}
          className="absolute top-0 left-0 flex cursor-default items-center justify-center contain-layout contain-size"
          style={{ width: item.width, height: item.height, transform: `translate(${item.x}px, ${item.y}px)` }}
        >
          {contentOf(item)}
        </div>
      ))}
    </ViewportPortal>
  );
}
