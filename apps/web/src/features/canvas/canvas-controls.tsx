import { useViewportStore } from '@xyflow/react';
import { Maximize, Minus, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useDocument } from '../../document/editor.ts';
import { IconButton } from '../../ui/button.tsx';
import { Kbd } from '../../ui/kbd.tsx';
import { Tooltip } from '../../ui/tooltip.tsx';
import { useBoard } from '../canvas-state/board.tsx';
import { ZOOM_STEP } from '../canvas-state/camera.ts';
import { Minimap } from './minimap.tsx';

const PLATE = 'absolute flex items-center rounded-lg border bg-raised p-0.5 text-xs shadow-card';

function ZoomControls(): ReactNode {
  const { camera, view } = useBoard();
  const percent = useViewportStore(({ transform }) => Math.round(transform[2] * 100));
  return (
    <div className={`${PLATE} bottom-2 left-2`}>
      <IconButton
        size="sm"
        repeats
        icon={Minus}
        label="Zoom out"
        shortcut="-"
        onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
      />
      <Tooltip label="Zoom to 100%" shortcut="0">
        <button
          type="button"
          className="h-6 w-10 rounded-md text-muted tabular-nums hover:bg-subtle"
          onClick={() => camera.zoomTo(1)}
        >
          {percent || '<1'}%
        </button>
      </Tooltip>
      <IconButton size="sm" repeats icon={Plus} label="Zoom in" shortcut="=" onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <IconButton
        size="sm"
        icon={Maximize}
        label="Fit to view"
        shortcut="F"
        onClick={() => camera.fit(view.getState().layout.bounds)}
      />
    </div>
  );
}

function Legend(): ReactNode {
  const legend = useStore(useBoard().overlay, (overlay) => overlay.legend);
  if (!legend) return null;
  return (
    <div className={`${PLATE} top-2 left-2 max-w-[calc(100%-9rem)] gap-1 pl-2.5`}>
      <span className="truncate text-muted">{legend.label}</span>
      <IconButton size="sm" icon={X} label="Clear the marks" onClick={legend.onClear} />
    </div>
  );
}

function FirstSteps(): ReactNode {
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

/** What floats over the tree. */
export function CanvasControls(): ReactNode {
  const { readOnly } = useBoard().document;
  const isEmpty = useDocument(({ records }) => records.size === 0);
  return (
    <>
      <Legend />
      <ZoomControls />
      {isEmpty ? !readOnly && <FirstSteps /> : <Minimap />}
    </>
  );
}
