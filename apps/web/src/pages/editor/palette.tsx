import { GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { beginDrag } from '../../features/canvas-editing/drag.ts';
import { addAtCursor, kindPayload } from '../../features/canvas-editing/edit-actions.ts';
import { useBoard } from '../../features/canvas-state/board.tsx';
import { KindIcon } from '../../kinds/kind-icon.tsx';
import { KIND_VIEWS, PALETTE_KINDS } from '../../kinds/kinds.ts';
import { Tooltip } from '../../ui/tooltip.tsx';

const GROUPS = [...Map.groupBy(PALETTE_KINDS, (kind) => KIND_VIEWS[kind].group)];

/** The kinds, to drag into a slot, or to click to add at the selection. */
export function Palette(): ReactNode {
  const board = useBoard();
  return (
    <section aria-label="Palette" data-shortcuts="canvas" className="h-full overflow-auto px-1.5 pb-2 select-none">
      {GROUPS.map(([group, kinds]) => (
        <div key={group}>
          <h2 className="section-title px-1.5 pt-3 pb-1">{group}</h2>
          {kinds.map((kind) => (
            <Tooltip key={kind} side="right" label={KIND_VIEWS[kind].description}>
              <button
                type="button"
                data-kind={kind}
                className="group flex h-7 w-full cursor-grab touch-none items-center gap-2 rounded-md pl-1.5 -outline-offset-2 hover:bg-subtle"
                onPointerDown={(event) => beginDrag(board, event, kindPayload(kind))}
                onClick={() => addAtCursor(board, kind)}
              >
                <KindIcon kind={kind} />
                <span className="truncate">{KIND_VIEWS[kind].label}</span>
                <GripVertical className="mr-1 ml-auto hidden text-faint group-hover:block" />
              </button>
            </Tooltip>
          ))}
        </div>
      ))}
    </section>
  );
}
