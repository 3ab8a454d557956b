import { type RefObject, useEffect } from 'react';

/**
 * Moves the focus to `panel` when a key removes the control that had it, as when an optional field is emptied.
 * Otherwise the focus would go to the page, and the next Backspace would delete a card.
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
