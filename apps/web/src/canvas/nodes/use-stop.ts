import { type RefObject, useEffect, useRef } from 'react';
import { useBoard, useView } from '../board.tsx';

/** Props for a button that the arrow keys stop at. Only the cursor's is in the tab order, so Tab leaves the canvas. */
export function useStop(id: string): { ref: RefObject<HTMLButtonElement | null>; tabIndex: number } {
  const { view } = useBoard();
  const ref = useRef<HTMLButtonElement>(null);
  const isCursor = useView(({ cursorId }) => cursorId === id);
  const wantsFocus = useView((state) => state.wantsFocus && state.cursorId === id);
  useEffect(() => {
    if (!wantsFocus) return;
    ref.current?.focus({ preventScroll: true });
    view.setState({ wantsFocus: false });
  }, [wantsFocus, view]);
  return { ref, tabIndex: isCursor ? 0 : -1 };
}
