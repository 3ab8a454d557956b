import { GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { beginDrag } from '../../features/canvas-editing/drag.ts';
import { addAtCursor, placeableKind } from '../../features/canvas-editing/edit-actions.ts';
import { useCanvas } from '../../features/canvas-state/context.tsx';
import { KindIcon } from '../../kinds/kind-icon.tsx';
import { KIND_VIEWS, PALETTE_KINDS } from '../../kinds/kinds.ts';
import { Tooltip } from '../../ui/tooltip.tsx';
import { useNarrowerThan } from '../../ui/use-narrow.ts';

const GROUPS = [...Map.groupBy(PALETTE_KINDS, (kind) => KIND_VIEWS[kind].group)];

/** The kinds, to drag into a slot, or to click to add at the selection. */
export function Palette(): ReactNode {
  const canvas = useCanvas();
  const isIconsOnly = useNarrowerThan('lg');
  return (
    <section
      aria-label="Palette"
      data-shortcuts="canvas"
      className="relative h-full shrink-0 overflow-auto px-1.5 pb-2 select-none max-lg:border-r"
    >
      {GROUPS.map(([group, kinds]) => (
        <div key={group} className="max-lg:pt-1.5 max-lg:not-last:border-b max-lg:not-last:pb-1.5">
          <h2 className="section-title px-1.5 pt-3 pb-1 max-lg:sr-only">{group}</h2>
          {kinds.map((kind) => (
            <Tooltip
              key={kind}
              side="right"
              label={
                isIconsOnly
                  ? `${KIND_VIEWS[kind].label}: ${KIND_VIEWS[kind].description}`
                  : KIND_VIEWS[kind].description
              }
            >
              <button
                type="button"
                data-kind={kind}
                className="group flex h-7 w-full cursor-grab touch-none items-center gap-2 rounded-md pl-1.5 max-lg:pr-1.5 -outline-offset-2 hover:bg-subtle"
                onPointerDown={(event) => beginDrag(canvas, event, () => placeableKind(kind))}
                onClick={() => addAtCursor(canvas, kind)}
              >
                <KindIcon kind={kind} />
                <span className="truncate max-lg:sr-only">{KIND_VIEWS[kind].label}</span>
                <GripVertical className="mr-1 ml-auto hidden text-faint lg:group-hover:block" />
              </button>
            </Tooltip>
          ))}
        </div>
      ))}
    </section>
  );
}
