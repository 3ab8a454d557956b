import { ControlButton, Controls, MiniMap, useViewportStore } from '@xyflow/react';
import { Maximize, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useDocument } from '../../document/editor.ts';
import { IconButton } from '../../ui/button.tsx';
import { Kbd } from '../../ui/kbd.tsx';
import { useCanvas } from '../canvas-state/context.tsx';
import { MinimapOutline } from './nodes/outline.tsx';

const MINIMAP = { width: 55, leastHeight: 40 };
/** The height that the zoom buttons and React Flow's credit take. */
const CONTROLS_HEIGHT = 132;

function Minimap(): ReactNode {
  const { camera } = useCanvas();
  const height = useViewportStore((state) => state.height - CONTROLS_HEIGHT);
  if (height < MINIMAP.leastHeight) return null;
  return (
    <MiniMap
      pannable
      ariaLabel="Minimap"
      width={MINIMAP.width}
      height={height}
      offsetScale={0}
      nodeComponent={MinimapOutline}
      onClick={(_, point) => camera.centerOn(point)}
    />
  );
}

function ZoomControls(): ReactNode {
  const { camera, view } = useCanvas();
  const percent = useViewportStore(({ transform }) => Math.round(transform[2] * 100));
  // React Flow's own fit button centres a small tree, while the F key and a first view start at its top.
  return (
    <Controls aria-label="Zoom" showFitView={false} showInteractive={false}>
      <ControlButton title="Zoom to 100% (0)" onClick={() => camera.zoomTo(1)}>
        {percent || '<1'}%
      </ControlButton>
      <ControlButton
        title="Fit to view (F)"
        aria-label="Fit to view"
        onClick={() => camera.fit(view.getState().layout.bounds)}
      >
        <Maximize />
      </ControlButton>
    </Controls>
  );
}

/** The minimap and the zoom buttons have a column of their own, so that they never cover the tree. */
export function SideBar(): ReactNode {
  return (
    <div className="canvas-side-bar flex w-14 shrink-0 flex-col border-l bg-surface pb-5">
      <Minimap />
      <ZoomControls />
    </div>
  );
}

/** Says what the marks on the cards are. */
export function Legend(): ReactNode {
  const legend = useStore(useCanvas().overlay, (overlay) => overlay.legend);
  if (!legend) return null;
  return (
    <div className="flex h-7 shrink-0 items-center gap-1 border-t bg-surface pl-3 text-xs">
      <span className="truncate text-muted">{legend.label}</span>
      <IconButton size="sm" icon={X} label="Clear the marks" onClick={legend.onClear} />
    </div>
  );
}

export function FirstSteps(): ReactNode {
  const { readOnly } = useCanvas().document;
  const isEmpty = useDocument(({ records }) => records.size === 0);
  if (readOnly || !isEmpty) return null;
  return (
    <ul className="pointer-events-none absolute inset-x-0 top-54 mx-auto w-74 space-y-1.5 text-xs text-muted *:flex *:justify-between">
      <li className="font-medium text-fg">Drag an operation in from the left</li>
      <li>
        Pick one from a list <Kbd shortcut="A" />
      </li>
      <li>
        Paste a cURL command or JSON <Kbd shortcut="Mod+V" />
      </li>
      <li>
        See every command <Kbd shortcut="Mod+K" />
      </li>
    </ul>
  );
}
