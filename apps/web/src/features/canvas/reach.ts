import type { Overlay } from '../../document/overlay.ts';
import type { Reach } from '../canvas-layout/items.ts';

/** Whether the run on the overlay came this way. */
export function isReached({ marks }: Overlay, { id, passed, branch }: Reach): boolean {
  const mark = marks.get(id ?? '');
  if (branch) return mark?.branch === branch;
  return passed ? mark?.status === 'ok' || mark?.status === 'simulated' : mark?.status !== undefined;
}
