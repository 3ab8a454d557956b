import { Background, ReactFlow, type Viewport } from '@xyflow/react';
import { type MouseEvent, memo, type ReactNode, useCallback } from 'react';
import { leastZoomFor, ZOOM } from '../canvas-state/camera.ts';
import { useCanvas, useView } from '../canvas-state/context.tsx';
import { NODE_TYPES } from './nodes/node-types.tsx';
import { useBoxSelection } from './use-box-selection.ts';
import { useFlowElements } from './use-flow-elements.ts';
import { Wire } from './wire.tsx';

const EDGE_TYPES = { wire: Wire };

/** The dots start from the tool's card, so that they stay in place when the layout and the view are shifted together. */
const Dots = memo(function Dots(): ReactNode {
  const top = useView(({ layout }) => layout.bounds.y);
  return <Background gap={20} size={1.25} offset={[0, -top]} color="var(--color-line-strong)" />;
});

export function Flow({ start, onDrawn }: { start: Viewport; onDrawn?(): void }): ReactNode {
  const { view, camera } = useCanvas();
  const { nodes, edges, isFarOut } = useFlowElements();
  const leastZoom = useView(({ layout }) => leastZoomFor(layout.bounds));
  useBoxSelection();
  const onPaneClick = useCallback(
    ({ clientX: x, clientY: y }: MouseEvent) => {
      if (isFarOut) camera.centerOn(camera.toCanvas({ x, y }), ZOOM.readable);
      else view.select([]);
    },
    [view, camera, isFarOut],
  );
  return (
    <ReactFlow
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      defaultViewport={start}
      minZoom={leastZoom}
      maxZoom={ZOOM.max}
      onInit={onDrawn}
      onPaneClick={onPaneClick}
      panOnScroll
      panOnScrollSpeed={1}
      paneDragThreshold={3}
      zoomOnDoubleClick={false}
      // The layout places every card, and the canvas has its own drag and keys, which work on slots.
      nodesDraggable={false}
      nodesConnectable={false}
      nodesFocusable={false}
      edgesFocusable={false}
      disableKeyboardA11y
      deleteKeyCode={null}
      multiSelectionKeyCode={null}
      panActivationKeyCode={null}
    >
      {!isFarOut && <Dots />}
    </ReactFlow>
  );
}
