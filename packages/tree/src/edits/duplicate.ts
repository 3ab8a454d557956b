import type { Operation } from '../operation.ts';
import { listOperations, type Placed } from '../paths.ts';
import { type Edit, NOWHERE, refuse } from './chain.ts';
import { insertOperations } from './insert.ts';
import { split } from './selection.ts';
import { isOpen, slotAfter } from './slots.ts';

/** In each chain, puts copies of its selected operations right below the last of them. */
export function duplicateOperations(operations: Operation[], paths: readonly string[]): Edit {
  const { selected } = split(operations, paths);
  const terminal = selected.find(({ operation }) => !isOpen([operation]))?.operation;
  if (terminal) return refuse(`Nothing can follow ${terminal.kind}. Copy it and paste it in another branch.`);

  const copies = selected.map(({ operation, path }) => ({ operation: structuredClone(operation), path }));
  const byChain = Map.groupBy(copies, ({ path }) => path.slice(0, path.lastIndexOf('.') + 1));
  let tree = operations;
  // The last chain goes first, so that no insert changes the path of one that is still to come.
  for (const group of [...byChain.values()].reverse()) {
    const added = group.map(({ operation }) => operation);
    const edit = insertOperations(tree, slotAfter((group.at(-1) as Placed).path), added);
    if (!edit.ok) return edit;
    tree = edit.operations;
  }
  const isCopy = new Set(copies.map(({ operation }) => operation));
  const placed = listOperations(tree).flatMap(({ operation, path }) => (isCopy.has(operation) ? path : []));
  return placed[0] ? { ok: true, operations: tree, path: placed[0], paths: placed } : NOWHERE;
}
