import { useViewportStore } from '@xyflow/react';
import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { type Item, isCard, overlaps, type Rect } from '../canvas-layout/items.ts';
import { useView } from '../canvas-state/board.tsx';

/** The window moves in steps of this many canvas units, so most frames of a pan draw nothing new. */
const STEP = 64;
/** A tree of up to this many items is drawn whole, for the browser's own search and for screen readers. */
const SMALL_TREE = 120;
const MOST_CARDS_IN_DETAIL = 160;

export interface Window {
  area: Rect;
  items: Item[];
  /** Whether there are too many cards in view to draw as more than their outlines. */
  isSketch: boolean;
}

/** What is in or near the view. Only that is drawn, so the cost of a frame does not grow with the tree. */
export function useWindow(): Window {
  const layout = useView((state) => state.layout);
  const view = useViewportStore(
    useShallow(({ transform: [x, y, zoom], width, height }): Rect => {
      const [left, top] = [Math.floor(-x / zoom / STEP - 0.25), Math.floor(-y / zoom / STEP - 0.25)];
      const across = (pixels: number): number => Math.ceil(pixels / zoom / STEP + 1.5) * STEP;
      return { x: left * STEP, y: top * STEP, width: across(width), height: across(height) };
    }),
  );
  return useMemo(() => {
    if (layout.items.size <= SMALL_TREE)
      return { area: layout.bounds, items: [...layout.items.values()], isSketch: false };
    const items = layout.items
      .values()
      .filter((item) => overlaps(item, view))
      .toArray();
    return { area: view, items, isSketch: items.filter(isCard).length > MOST_CARDS_IN_DETAIL };
  }, [layout, view]);
}
