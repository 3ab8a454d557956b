import { useVirtualizer, type Virtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type RefObject, useRef } from 'react';

const PAGE = 10;
const MOVES: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: PAGE,
  PageUp: -PAGE,
  End: Infinity,
  Home: -Infinity,
};

interface RowList {
  scroller: RefObject<HTMLDivElement | null>;
  virtual: Virtualizer<HTMLDivElement, Element>;
  /** The row that a key moves to from `index`, if it is a key that moves. */
  rowAfter(event: KeyboardEvent, index: number): number | undefined;
}

/** A long list that renders only the rows in view. */
export function useRowList(count: number, rowHeight: number): RowList {
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
  });
  function rowAfter(event: KeyboardEvent, index: number): number | undefined {
    const move = MOVES[event.key];
    if (move === undefined) return undefined;
    event.preventDefault();
    return Math.max(0, Math.min(count - 1, index + move));
  }
  return { scroller, virtual, rowAfter };
}
