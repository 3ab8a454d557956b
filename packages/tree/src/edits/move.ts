import type { Operation } from '../operation.ts';
import { type Edit, locate, NOWHERE, refuse } from './chain.ts';
import { insertOperations } from './insert.ts';
import { chainOf, gapOf, split } from './selection.ts';
import { isOpen, listSlots } from './slots.ts';

/**
 * Returns a function that moves the operations to a slot of the tree as it stands, since a drag tries many slots. The
 * move is made whole or refused whole. A move to where they already are gives the same tree.
 */
export function prepareMove(operations: Operation[], paths: readonly string[]): (slot: string) => Edit {
  const parts = split(operations, paths);
  const [moved, gap, from] = [chainOf(parts), gapOf(parts), parts.selected.map(({ path }) => path)];
  return (slot) => {
    const target = parts.slotInRest.get(slot);
    if (!from[0] || !locate(operations, slot)) return NOWHERE;
    if (target === undefined) return refuse('An if cannot go inside its own branch.');
    if (target === gap) return { ok: true, operations, path: from[0], paths: from };
    return typeof moved === 'string' ? refuse(moved) : insertOperations(parts.rest, target, moved);
  };
}

/**
 * Moves operations to the nearest legal slot before or after them, in reading order. No other operation changes its
 * branch, so the opposite nudge brings them back.
 */
export function nudgeOperations(operations: Operation[], paths: readonly string[], direction: 'up' | 'down'): Edit {
  const parts = split(operations, paths);
  const moved = chainOf(parts);
  if (typeof moved === 'string') return refuse(moved);
  const from = parts.slotInRest.get(parts.selected.at(direction === 'up' ? 0 : -1)?.path ?? '');
  if (from === undefined) return NOWHERE;

  const slots = listSlots(parts.rest);
  const at = slots.indexOf(from);
  // Pasted JSON can leave an operation after a terminal one, where there is no slot to count from.
  if (at < 0) return refuse('This follows an operation that ends its branch. Drag it to a slot.');
  const further = direction === 'up' ? slots.slice(0, at).reverse() : slots.slice(at + 1);
  for (const slot of further) {
    const place = locate(parts.rest, slot);
    if (!isOpen(moved) && place?.chain[place.index]) continue;
    const edit = insertOperations(parts.rest, slot, moved);
    if (edit.ok) return edit;
  }
  const why = isOpen(moved) || further.length === 0 ? '' : `Nothing can follow ${moved.at(-1)?.kind}. `;
  return refuse(`${why}There is no place for ${moved.length > 1 ? 'them' : 'it'} further ${direction}.`);
}
