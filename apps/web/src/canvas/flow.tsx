import { Background, type Node, type NodeTypes, ReactFlow, type Viewport } from '@xyflow/react';
import { memo, type ReactNode, useMemo, useRef } from 'react';
import { useBoard, useView } from './board.tsx';
import { leastZoomFor, ZOOM } from './camera.ts';
import type { Item } from './layout/items.ts';
import { LaneLabel } from './nodes/lane-label.tsx';
import { Leaf } from './nodes/leaf.tsx';
import { OperationCard } from './nodes/operation-card.tsx';
import { Slot } from './nodes/slot.tsx';
import { ToolCard } from './nodes/tool-card.tsx';
import { useWindow } from './use-window.ts';
import { Wires } from './wires.tsx';

/** A node is given only its id, and reads the rest itself, so moving it renders nothing. */
function byId(Component: (props: { id: string }) => ReactNode): NodeTypes[string] {
  return memo(Component, (a, b) => a.id === b.id);
}

const NODE_TYPES = {
  tool: byId(ToolCard),
  card: byId(OperationCard),
  slot: byId(Slot),
  lane: byId(LaneLabel),
  leaf: byId(Leaf),
} satisfies Record<Item['type'], unknown>;

const NO_DATA = {};

/** React Flow keeps a node only if it is the same object. */
function useNodes(items: readonly Item[]): Node[] {
  const last = useRef(new Map<string, Node>());
  return useMemo(() => {
    const nodes = items.map(({ id, type, x, y, width, height }): Node => {
      const old = last.current.get(id);
      if (old?.position.x === x && old.position.y === y && old.height === height) return old;
      return { id, type, position: { x, y }, width, height, measured: { width, height }, handles: [], data: NO_DATA };
    });
    last.current = new Map(nodes.map((node) => [node.id, node]));
    return nodes;
  }, [items]);
}

export function Flow({ start, onDrawn }: { start: Viewport; onDrawn?(): void }): ReactNode {
  const { document, camera } = useBoard();
  const window = useWindow();
  // The cursor's item is drawn wherever it is, so that panning away does not drop the focus.
  const cursor = useView(({ layout, cursorId }) => layout.items.get(cursorId));
  const leastZoom = useView(({ layout }) => leastZoomFor(layout.bounds));
  const items = useMemo(() => {
    const drawn = window.isSketch ? [] : window.items;
    return !cursor || drawn.includes(cursor) ? drawn : [...drawn, cursor];
  }, [window, cursor]);
  return (
    <ReactFlow
      nodes={useNodes(items)}
      nodeTypes={NODE_TYPES}
      defaultViewport={start}
      minZoom={leastZoom}
      maxZoom={ZOOM.max}
      onInit={onDrawn}
      panOnScroll
      panOnScrollSpeed={1}
      paneDragThreshold={3}
      zoomOnDoubleClick={false}
      nodesDraggable={false}
      nodesConnectable={false}
      nodesFocusable={false}
      elementsSelectable={false}
      disableKeyboardA11y
      deleteKeyCode={null}
      selectionKeyCode={null}
      multiSelectionKeyCode={null}
      panActivationKeyCode={null}
      className="bg-transparent! [--xy-attribution-background-color:transparent] [&_a]:text-faint!"
      onPaneClick={({ clientX: x, clientY: y }) => {
        if (window.isSketch) camera.centerOn(camera.toCanvas({ x, y }), ZOOM.readable);
        else document.select(null);
      }}
    >
      {!window.isSketch && <Background gap={20} size={1.25} color="var(--color-line-strong)" bgColor="transparent" />}
      <Wires {...window} />
    </ReactFlow>
  );
}
