import type { OperationRecord, TreeIndex } from '../../document/tree-index.ts';

type Records = TreeIndex['records'];

export interface Selection {
  /** The item that the keyboard is on: a selected card, their lane's label, or with none, a slot or the tool's card. */
  cursorId: string;
  /** The cards that commands act on. */
  selectedIds: ReadonlySet<string>;
  /** The cards drawn as selected, in reading order. Among several, those inside a selected `if` are too. */
  highlightedIds: ReadonlySet<string>;
}

export function isSingleCard({ selectedIds, cursorId }: Omit<Selection, 'highlightedIds'>): boolean {
  return selectedIds.size === 1 && selectedIds.has(cursorId);
}

/** The operations and all that are in their branches, in reading order. */
export function withBranches(records: Records, ids: ReadonlySet<string>): Set<string> {
  const all = new Set<string>();
  for (const { id, parentId } of records.values()) if (ids.has(id) || all.has(parentId ?? '')) all.add(id);
  return all;
}

/** Leaves out any id that is not an operation's. */
export function selectionOf(records: Records, ids: Iterable<string>, cursorId: string): Selection {
  const selectedIds = new Set([...ids].filter((id) => records.has(id)));
  const isPlain = selectedIds.size === 0 || isSingleCard({ selectedIds, cursorId });
  return { cursorId, selectedIds, highlightedIds: isPlain ? selectedIds : withBranches(records, selectedIds) };
}

/** The operations of one chain. The tool's own has no `if` and no branch. */
export function idsInLane(
  records: Records,
  lane: { ifId: string | null; branch: OperationRecord['branch'] },
): string[] {
  return [...records.values()]
    .filter(({ parentId, branch }) => parentId === lane.ifId && branch === lane.branch)
    .map(({ id }) => id);
}
