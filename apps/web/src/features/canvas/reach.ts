import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Overlay } from '../../document/overlay.ts';
import type { Reach } from '../canvas-layout/items.ts';
import { useCanvas, useView } from '../canvas-state/context.tsx';

function isReached({ marks }: Overlay, { id, passed, branch }: Reach): boolean {
  const mark = marks.get(id ?? '');
  if (branch) return mark?.branch === branch;
  return passed ? mark?.status === 'ok' || mark?.status === 'simulated' : mark?.status !== undefined;
}

/** Whether the run on the overlay took the wire that leads to an item. */
export function useIsReached(itemId: string): boolean {
  const reach = useView(useShallow(({ layout }) => layout.items.get(itemId)?.wire?.reach));
  return useStore(useCanvas().overlay, (overlay) => reach !== undefined && isReached(overlay, reach));
}
