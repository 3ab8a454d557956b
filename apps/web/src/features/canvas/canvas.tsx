import '@xyflow/react/dist/base.css';
import './canvas.css';
import type { Viewport } from '@xyflow/react';
import { type KeyboardEvent, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { type Direction, stopToward } from '../canvas-layout/find.ts';
import { framing, resized, showing } from '../canvas-state/camera.ts';
import { type CanvasEditor, useCanvas } from '../canvas-state/context.tsx';
import { FirstSteps, Legend, SideBar } from './canvas-controls.tsx';
import { Flow } from './flow.tsx';
import { follow, surroundingsOf } from './follow.ts';
import { SlotsProvider } from './nodes/slot.tsx';

const ARROWS: Record<string, Direction> = { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' };

/** Shift and an arrow adds the next card to the selection, or on the way back, takes the last one out. */
function extendSelection({ view }: CanvasEditor, nextId: string): void {
  const { selectedIds, cursorId } = view.getState();
  const ids = new Set(selectedIds);
  if (ids.has(nextId)) ids.delete(cursorId);
  view.select(ids.add(nextId), nextId);
  view.focus();
}

function onKeyDown(canvas: CanvasEditor, event: KeyboardEvent<HTMLElement>): void {
  const { view, document } = canvas;
  const { layout, cursorId, dragged } = view.getState();
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
  // React sends events up from portals too, such as the picker's.
  if (dragged || hasModifier || !event.currentTarget.contains(event.target as Node)) return;
  if (event.key === 'Escape' && !document.readOnly) view.select([]);
  const [direction, cursor] = [ARROWS[event.key], layout.items.get(cursorId)];
  if (!direction || !cursor) return;
  event.preventDefault();
  const next = stopToward(layout, cursor, direction);
  // A read-only canvas draws no slots.
  if (!next || (next.type === 'slot' && document.readOnly)) view.focus();
  else if (!event.shiftKey) view.focus(next.id);
  else if (next.type === 'card') extendSelection(canvas, next.id);
}

function firstViewport({ view }: CanvasEditor, size: DOMRectReadOnly): Viewport {
  const { layout, cursorId } = view.getState();
  const top = framing(layout.bounds, size);
  const selected = layout.items.get(cursorId)?.type === 'card' && surroundingsOf(layout, cursorId);
  return selected ? showing(top, selected, size) : top;
}

function followResize({ view, camera }: CanvasEditor, from: DOMRectReadOnly, to: DOMRectReadOnly): void {
  const { layout, cursorId } = view.getState();
  camera.change((viewport) => resized(viewport, from, to, layout.bounds, layout.items.get(cursorId)));
}

interface CanvasProps {
  label: string;
  /** Whether the page's canvas shortcuts are meant for this one. */
  isMain?: boolean;
  /** Called once the tree is on screen. */
  onDrawn?(): void;
}

export function Canvas({ label, isMain, onDrawn }: CanvasProps): ReactNode {
  const canvas = useCanvas();
  const ref = useRef<HTMLDivElement>(null);
  const [start, setStart] = useState<Viewport>();

  useLayoutEffect(() => {
    canvas.camera.element = ref.current;
    let last: DOMRectReadOnly | undefined;
    const observer = new ResizeObserver(([entry]) => {
      const size = entry?.contentRect;
      if (!size?.width) return;
      if (last) followResize(canvas, last, size);
      else setStart(firstViewport(canvas, size));
      last = size;
    });
    observer.observe(ref.current as HTMLElement);
    return () => observer.disconnect();
  }, [canvas]);

  useEffect(() => follow(canvas), [canvas]);

  useEffect(() => {
    // The canvas takes the focus, not a card, so that the keyboard works at once and no card shows a focus ring.
    if (isMain) ref.current?.focus({ preventScroll: true });
  }, [isMain]);

  return (
    <section
      aria-label={label}
      data-shortcuts={isMain ? 'canvas' : undefined}
      className="isolate flex size-full flex-col overflow-clip bg-canvas select-none"
      onKeyDown={(event) => onKeyDown(canvas, event)}
    >
      <div className="flex min-h-0 flex-1">
        <div ref={ref} tabIndex={-1} className="relative min-w-0 flex-1 outline-none">
          <SlotsProvider>{start && <Flow start={start} onDrawn={onDrawn} />}</SlotsProvider>
          <FirstSteps />
        </div>
        <SideBar />
      </div>
      <Legend />
    </section>
  );
}
