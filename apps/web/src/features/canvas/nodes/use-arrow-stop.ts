import { type RefObject, useEffect, useRef } from 'react';
import { useCanvas, useView } from '../../canvas-state/context.tsx';

/** Props for a button that the arrow keys stop at. Only the cursor's is in the tab order, so Tab leaves the canvas. */
export function useArrowStop(id: string): { ref: RefObject<HTMLButtonElement | null>; tabIndex: number } {
  const { view } = useCanvas();
  const ref = useRef<HTMLButtonElement>(null);
  // This is `null` unless the cursor is on the item.
  const wantsFocus = useView((state) => (state.cursorId === id ? state.wantsFocus : null));
  useEffect(() => {
    if (!wantsFocus) return;
    ref.current?.focus({ preventScroll: true });
    view.setState({ wantsFocus: false });
  }, [wantsFocus, view]);
  return { ref, tabIndex: wantsFocus === null ? -1 : 0 };
}
