import type { Branch, Operation } from '../operation.ts';
import { type Edit, locate, NOWHERE } from './chain.ts';
import { split } from './selection.ts';

/** Removes an operation with its branches, except the one to `keep`, which takes its place. */
export function removeOperation(operations: Operation[], path: string, keep?: Branch): Edit {
  const place = locate(operations, path);
  const removed = place?.chain[place.index];
  if (!place || !removed) return NOWHERE;
  const kept = (keep && removed[keep]) ?? [];
  return { ok: true, operations: place.withChain(place.chain.toSpliced(place.index, 1, ...kept)), path };
}

export function removeOperations(operations: Operation[], paths: readonly string[]): Edit {
  const { selected, rest } = split(operations, paths);
  return selected[0] ? { ok: true, operations: rest, path: selected[0].path } : NOWHERE;
}
