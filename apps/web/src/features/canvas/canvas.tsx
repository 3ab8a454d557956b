import '@xyflow/react/dist/base.css';
import type { Viewport } from '@xyflow/react';
import { type KeyboardEvent, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { type Direction, stopToward } from '../canvas-layout/find.ts';
import { type Board, useBoard } from '../canvas-state/board.tsx';
import { framing, resized, showing } from '../canvas-state/camera.ts';
import { CanvasControls } from './canvas-controls.tsx';
import { Flow } from './flow.tsx';
import { follow, surroundingsOf } from './follow.ts';

const ARROWS: Record<string, Direction> = { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' };

function onKeyDown({ view, document }: Board, event: KeyboardEvent<HTMLElement>): void {
  const { layout, cursorId, dragged } = view.getState();
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  // React sends events up from portals too, such as the picker's.
  if (dragged || hasModifier || !event.currentTarget.contains(event.target as Node)) return;
  if (event.key === 'Escape' && !document.readOnly) document.select(null);
  const [direction, cursor] = [ARROWS[event.key], layout.items.get(cursorId)];
  if (!direction || !cursor) return;
  event.preventDefault();
  const next = stopToward(layout, cursor, direction);
  // A read-only canvas draws no slots.
  view.focus(!next || (next.type === 'slot' && document.readOnly) ? cursorId : next.id);
}

function firstViewport({ view }: Board, size: DOMRectReadOnly): Viewport {
  const { layout, cursorId } = view.getState();
  const top = framing(layout.bounds, size);
  const selected = layout.items.get(cursorId)?.type === 'card' && surroundingsOf(layout, cursorId);
  return selected ? showing(top, selected, size) : top;
}

function followResize({ view, camera }: Board, from: DOMRectReadOnly, to: DOMRectReadOnly): void {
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
  const board = useBoard();
  const ref = useRef<HTMLElement>(null);
  const [start, setStart] = useState<Viewport>();

  useLayoutEffect(() => {
    board.camera.element = ref.current;
    let last: DOMRectReadOnly | undefined;
    const observer = new ResizeObserver(([entry]) => {
      const size = entry?.contentRect;
      if (!size?.width) return;
      if (last) followResize(board, last, size);
      else setStart(firstViewport(board, size));
      last = size;
    });
    observer.observe(ref.current as HTMLElement);
    return () => observer.disconnect();
  }, [board]);

  useEffect(() => follow(board), [board]);

  useEffect(() => {
    // So that the keyboard works at once, but with no ring around a card that nobody chose.
    if (isMain) ref.current?.focus({ preventScroll: true });
  }, [isMain]);

  return (
    <section
      ref={ref}
      aria-label={label}
      tabIndex={-1}
      data-shortcuts={isMain ? 'canvas' : undefined}
      className="relative isolate size-full overflow-clip bg-canvas outline-none"
      onKeyDown={(event) => onKeyDown(board, event)}
    >
      {start && <Flow start={start} onDrawn={onDrawn} />}
      {start && <CanvasControls />}
    </section>
  );
}
