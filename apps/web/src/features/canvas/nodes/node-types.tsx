import { Handle, type NodeProps, type NodeTypes, Position } from '@xyflow/react';
import { slotIdAbove } from '../../canvas-layout/items.ts';
import { LaneLabel } from './lane-label.tsx';
import { Leaf } from './leaf.tsx';
import { OperationCard } from './operation-card.tsx';
import { Outline } from './outline.tsx';
import { Slot } from './slot.tsx';
import { ToolCard } from './tool-card.tsx';

const HANDLES = (
  <>
    <Handle type="target" position={Position.Top} isConnectable={false} />
    <Handle type="source" position={Position.Bottom} isConnectable={false} />
  </>
);

/** Each part is memoised and is given only an id, so moving a node renders nothing inside it. */
export const NODE_TYPES: NodeTypes = {
  tool: () => (
    <>
      {HANDLES}
      <ToolCard />
    </>
  ),
  card: ({ id }: NodeProps) => (
    <>
      {HANDLES}
      <Slot id={slotIdAbove(id)} />
      <OperationCard id={id} />
    </>
  ),
  leaf: ({ id }: NodeProps) => (
    <>
      {HANDLES}
      <Slot id={slotIdAbove(id)} />
      <Leaf id={id} />
    </>
  ),
  lane: ({ id }: NodeProps) => (
    <>
      {HANDLES}
      <LaneLabel id={id} />
    </>
  ),
  bounds: () => null,
  outline: () => <Outline />,
};
