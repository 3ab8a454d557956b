import { Background, ReactFlow, type Viewport } from '@xyflow/react';
import { type ReactNode, useMemo } from 'react';
import { useBoard, useView } from '../canvas-state/board.tsx';
import { leastZoomFor, ZOOM } from '../canvas-state/camera.ts';
import { Nodes } from './nodes/nodes.tsx';
import { useWindow } from './use-window.ts';
import { Wires } from './wires.tsx';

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
      defaultViewport={start}
      minZoom={leastZoom}
      maxZoom={ZOOM.max}
      onInit={onDrawn}
      panOnScroll
      panOnScrollSpeed={1}
      paneDragThreshold={3}
      zoomOnDoubleClick={false}
      elementsSelectable={false}
      disableKeyboardA11y
      deleteKeyCode={null}
      selectionKeyCode={null}
      multiSelectionKeyCode={null}
      panActivationKeyCode={null}
      className="bg-transparent! [--xy-attribution-background-color:transparent] [&_a]:mr-2 [&_a]:text-faint!"
      onPaneClick={({ clientX: x, clientY: y }) => {
        if (window.isSketch) camera.centerOn(camera.toCanvas({ x, y }), ZOOM.readable);
        else document.select(null);
      }}
    >
      {!window.isSketch && <Background gap={20} size={1.25} color="var(--color-line-strong)" bgColor="transparent" />}
      <Wires {...window} />
      <Nodes items={items} />
    </ReactFlow>
  );
}
