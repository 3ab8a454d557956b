import type { Operation } from '../operation.ts';
import { type Edit, locate, NOWHERE, refuse } from './chain.ts';
import { insertOperations } from './insert.ts';
import { gapOf, split } from './selection.ts';

/**
 * Puts the selected operations in the `then` of `wrapper`, an `if`. Nothing can follow an `if`, so what followed them
 * goes at the end of both branches, and still runs whichever is taken.
 */
export function wrapOperations(operations: Operation[], paths: readonly string[], wrapper: Operation): Edit {
  const parts = split(operations, paths);
  const path = parts.selected[0]?.path;
  const place = path && locate(operations, path);
  if (!path || !place) return NOWHERE;
  if (!gapOf(parts)) return refuse('Only operations that follow each other in one branch can be wrapped.');

  const then = place.chain.slice(place.index);
  const following = structuredClone(then.slice(parts.selected.length));
  const above = place.withChain(place.chain.slice(0, place.index));
  const edit = insertOperations(above, path, [{ ...wrapper, then, else: following } as Operation]);
  return edit.ok && following.length > 0 ? { ...edit, note: 'What follows is now in both then and else.' } : edit;
}
