// The edits that the canvas offers, whether by mouse, key or command.
import { BRANCHES, type Branch, KINDS, type Kind, type Operation, plural } from '@optree/tree';
import {
  duplicateOperation,
  type Edit,
  insertOperations,
  moveOperation,
  nudgeOperation,
  removeOperation,
  sizeOf,
  slotAfter,
} from '@optree/tree/edits';
import type { OperationRecord } from '../../document/tree-index.ts';
import { KIND_VIEWS, newOperation } from '../../kinds/kinds.ts';
import { choose } from '../../ui/confirm.tsx';
import { toast } from '../../ui/toast.tsx';
import { TOOL_ID } from '../canvas-layout/items.ts';
import type { Board } from '../canvas-state/board.tsx';
import type { Payload } from '../canvas-state/view-store.ts';

function recordOf({ document }: Board, id: string): OperationRecord {
  return document.getState().records.get(id) as OperationRecord;
}

/** Makes an edit and moves the focus to what it placed, or says why it cannot be made. */
export function applyEdit(board: Board, edit: (operations: Operation[]) => Edit): boolean {
  const refusal = board.document.apply(edit);
  if (refusal) toast(refusal, { tone: 'danger' });
  else board.view.focus();
  return !refusal;
}

export function kindPayload(kind: Kind): Payload {
  const operation = newOperation(kind);
  return { operation, place: (operations, slot) => insertOperations(operations, slot, [operation]) };
}

export function cardPayload(board: Board, id: string): Payload {
  const { operation, path } = recordOf(board, id);
  return { id, operation, place: (operations, slot) => moveOperation(operations, path, slot) };
}

/** Where something new goes: at the cursor, or with nothing selected, at the first open end. */
export function slotAtCursor(board: Board, side: 'above' | 'below' = 'below'): string {
  const { layout, cursorId } = board.view.getState();
  const item = layout.items.get(cursorId);
  if (item?.type === 'slot') return item.slot;
  if (item?.type === 'lane') return `${recordOf(board, item.ifId).path}.${item.branch}.0`;
  if (cursorId === TOOL_ID) {
    const end = layout.items.values().find((other) => other.type === 'slot' && other.above !== undefined);
    return side === 'below' && end?.type === 'slot' ? end.slot : '0';
  }
  const { operation, path } = recordOf(board, cursorId);
  const { terminal, branches } = KINDS[operation.kind];
  if (side === 'below' && branches) return `${path}.then.0`;
  return side === 'above' || terminal ? path : slotAfter(path);
}

export function addAtCursor(board: Board, kind: Kind): void {
  applyEdit(board, (operations) => kindPayload(kind).place(operations, slotAtCursor(board)));
}

export function openPicker(board: Board, side: 'above' | 'below'): void {
  const { view, camera, document } = board;
  const slot = slotAtCursor(board, side);
  const [, ifPath = '', branch] = /^(.*)\.(then|else)\.\d+$/.exec(slot) ?? [];
  const lane = `${document.getState().idAt.get(ifPath)}.${branch}`;
  if (view.getState().collapsed.has(lane)) view.toggleLanes([lane]);
  const item = view
    .getState()
    .layout.items.values()
    .find((other) => other.type === 'slot' && other.slot === slot);
  if (!item) return;
  camera.reveal(item);
  view.setState({ pickerId: item.id });
}

export function duplicateCard(board: Board, id: string): void {
  applyEdit(board, (operations) => duplicateOperation(operations, recordOf(board, id).path));
}

export function nudgeCard(board: Board, id: string, direction: 'up' | 'down'): void {
  applyEdit(board, (operations) => nudgeOperation(operations, recordOf(board, id).path, direction));
}

/** Removes a card, and selects the one that ran before it. */
export function dropCard(board: Board, id: string, keep?: Branch): void {
  const { path, previousId } = recordOf(board, id);
  board.document.apply((operations) => removeOperation(operations, path, keep));
  board.view.focus(keep ? undefined : (previousId ?? TOOL_ID));
}

/** As `dropCard`, but an `if` with operations in it first offers to keep a branch. */
export async function removeCard(board: Board, id: string): Promise<void> {
  const { operation } = recordOf(board, id);
  const filled = BRANCHES.filter((branch) => operation[branch]?.length);
  if (filled.length === 0) return dropCard(board, id);
  const counts = filled.map((branch) => `${plural(sizeOf(operation[branch] ?? []).count, 'operation')} in ${branch}`);
  const answer = await choose<Branch | 'none'>({
    title: `Delete this ${KIND_VIEWS[operation.kind].label}?`,
    description: `It holds ${counts.join(' and ')}. A branch that you keep takes its place.`,
    choices: [
      ...filled.map((branch) => ({ value: branch, label: `Keep ${branch}` })),
      { value: 'none', label: 'Delete all', danger: true },
    ],
  });
  // The tree may have changed under the dialog.
  if (answer && board.document.getState().records.has(id)) dropCard(board, id, answer === 'none' ? undefined : answer);
}
