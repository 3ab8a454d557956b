import { type RefObject, useEffect } from 'react';

/**
 * Gives `panel` the focus when a key removes the control that had it, as when a field that is no longer wanted is
 * emptied. Left on the page, the focus would hand the next Backspace to the canvas.
 */
export function useKeptFocus(panel: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const box = panel.current as HTMLElement;
    const stopped = new AbortController();
    let isTyping = false;
    function note({ type, target }: Event): void {
      isTyping = type === 'keydown' && box.contains(target as Node);
    }
    for (const type of ['keydown', 'pointerdown'])
      addEventListener(type, note, { capture: true, signal: stopped.signal });
    const observer = new MutationObserver(() => isTyping && document.activeElement === document.body && box.focus());
    observer.observe(box, { childList: true, subtree: true });
    return () => {
      stopped.abort();
      observer.disconnect();
    };
  }, [panel]);
}
