import { BRANCHES, type Operation } from '../operation.ts';
import { type Edit, locate, NOWHERE, type Place } from './chain.ts';
import { insertOperations } from './insert.ts';
import { listSlots, slotAfter } from './slots.ts';

/** What a slot is called once the operation at `gap` has gone. */
function closeGap(slot: string, gap: Place): string {
  if (!slot.startsWith(gap.prefix)) return slot;
  const [index, ...below] = slot.slice(gap.prefix.length).split('.');
  return Number(index) > gap.index ? gap.prefix + [Number(index) - 1, ...below].join('.') : slot;
}

/**
 * Moves an operation, with its branches, to a slot of the tree as it stands. It is one edit that is made whole or
 * refused whole, so nothing is ever taken out and not put back. A move to where it already is gives the same tree.
 */
export function moveOperation(operations: Operation[], path: string, slot: string): Edit {
  const from = locate(operations, path);
  const moved = from?.chain[from.index];
  if (!from || !moved) return NOWHERE;
  if (slot === path || slot === slotAfter(path)) return { ok: true, operations, path };
  if (BRANCHES.some((branch) => slot.startsWith(`${path}.${branch}.`))) {
    return { ok: false, reason: `An ${moved.kind} cannot go inside its own branch.` };
  }
  return insertOperations(from.withChain(from.chain.toSpliced(from.index, 1)), closeGap(slot, from), [moved]);
}

/** Moves an operation to the nearest legal slot before or after it, in reading order. */
export function nudgeOperation(operations: Operation[], path: string, direction: 'up' | 'down'): Edit {
  const slots = listSlots(operations);
  const step = direction === 'up' ? -1 : 1;
  for (let at = slots.indexOf(path) + step; at >= 0 && at < slots.length; at += step) {
    const edit = moveOperation(operations, path, slots[at] as string);
    if (edit.ok && edit.operations !== operations) return edit;
  }
  return { ok: false, reason: `There is no place for it further ${direction}.` };
}
