import { useCallback, useSyncExternalStore } from 'react';
import type { Overlay } from '../../document/overlay.ts';
import type { Reach } from '../canvas-layout/items.ts';
import { useCanvas } from '../canvas-state/context.tsx';

function isReached({ marks }: Overlay, { id, passed, branch }: Reach): boolean {
  const mark = marks.get(id ?? '');
  if (branch) return mark?.branch === branch;
  return passed ? mark?.status === 'ok' || mark?.status === 'simulated' : mark?.status !== undefined;
}

/** Whether the run on the overlay took the wire that leads to an item. */
export function useIsReached(itemId: string): boolean {
  const { view, overlay } = useCanvas();
  // One edit can move every wire in view, and a subscription with stable functions adds least to each render.
  const read = useCallback(() => {
    const reach = view.getState().layout.items.get(itemId)?.wire?.reach;
    return reach !== undefined && isReached(overlay.getState(), reach);
  }, [view, overlay, itemId]);
  useSyncExternalStore(view.subscribe, read);
  return useSyncExternalStore(overlay.subscribe, read);
}
