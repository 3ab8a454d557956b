import clsx from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { KindIcon } from '../../kinds/kind-icon.tsx';
import { KIND_VIEWS } from '../../kinds/kinds.ts';
import { useCanvas, useView } from '../canvas-state/context.tsx';
import type { Placeable } from '../canvas-state/view-store.ts';
import { usePointer } from './drag.ts';
import { previewDrop } from './drop-preview.ts';

function Preview({ placeable }: { placeable: Placeable }): ReactNode {
  const canvas = useCanvas();
  const { x, y } = usePointer();
  const target = useView(({ layout, targetId }) => layout.items.get(targetId ?? ''));
  const preview = useMemo(
    () => (target?.type === 'slot' ? previewDrop(canvas, placeable, target.slot) : null),
    [canvas, placeable, target],
  );
  const { kind } = placeable.operation;
  const others = (placeable.ids?.size ?? 1) - 1;
  return (
    // This box covers the page, so that nothing under the pointer reacts to it.
    <div
      className={clsx('fixed inset-0 z-50', preview?.verdict === 'illegal' ? 'cursor-not-allowed' : 'cursor-grabbing')}
    >
      <div
        className="floating pointer-events-none w-max max-w-64 animate-none px-2.5 py-1.5 text-xs will-change-transform"
        style={{ transform: `translate(${x + 14}px, ${y + 14}px)` }}
      >
        <p className="flex items-center gap-2 font-semibold">
          <KindIcon kind={kind} />
          {KIND_VIEWS[kind].label}
          {others > 0 && <span className="font-normal text-faint">with {others} more</span>}
        </p>
        <p
          role="status"
          aria-label="Drop"
          className={clsx('not-empty:mt-1', preview?.verdict === 'illegal' ? 'text-danger' : 'text-muted')}
        >
          {preview?.note}
        </p>
      </div>
    </div>
  );
}

/** What follows the pointer during a drag, with why a slot refuses it. */
export function DragPreview(): ReactNode {
  const placeable = useView(({ dragged }) => dragged);
  return placeable && <Preview placeable={placeable} />;
}
