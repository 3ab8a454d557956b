import { type Layout, type Rect, TOOL_ID } from '../canvas-layout/items.ts';
import type { Board } from '../canvas-state/board.tsx';

/** A step that is over sooner than this is not worth moving the view for. */
const SLOW_STEP_MS = 400;
/** Room for a card's toolbar above it, and for the slot below it. */
const SURROUND = 16;

export function surroundingsOf({ items }: Layout, id: string): Rect | undefined {
  const item = items.get(id);
  if (!item) return undefined;
  // An `if` is shown with the tops of its lanes.
  const below = items.has(`${id}.then`) ? 76 : SURROUND;
  return { ...item, y: item.y - SURROUND, height: item.height + SURROUND + below };
}

/** Keeps in view the cursor, and a step that is slow or has failed. Gives a way to stop. */
export function follow({ view, overlay, camera }: Board): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function reveal(id: string): void {
    const rect = surroundingsOf(view.getState().layout, id);
    if (rect) camera.reveal(rect);
  }

  const stops = [
    view.subscribe(({ cursorId, wantsFocus, layout }, before) => {
      const hasMoved = cursorId !== before.cursorId && cursorId !== TOOL_ID;
      if (hasMoved || (wantsFocus && !before.wantsFocus)) reveal(cursorId);
      // The focused card may be about to go, and the keyboard should not be left nowhere.
      const isOrphaned = !layout.items.has(before.cursorId) && camera.element?.contains(document.activeElement);
      if (isOrphaned && !wantsFocus) view.setState({ wantsFocus: true });
    }),
    overlay.subscribe(({ marks }) => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        const [id] = [...marks].findLast(([, { status }]) => status === 'running' || status === 'failed') ?? [];
        if (id) reveal(id);
      }, SLOW_STEP_MS);
    }),
  ];
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}
