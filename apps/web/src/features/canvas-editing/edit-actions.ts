import { BRANCHES, type Branch, KINDS, type Kind, type Operation, plural } from '@optree/tree';
import {
  duplicateOperations,
  type Edit,
  insertOperations,
  nudgeOperations,
  prepareMove,
  removeOperation,
  removeOperations,
  sizeOf,
  slotAfter,
  wrapOperations,
} from '@optree/tree/edits';
import { NO_OPERATIONS } from '../../document/document-store.ts';
import type { OperationRecord } from '../../document/tree-index.ts';
import { KIND_VIEWS, newOperation } from '../../kinds/kinds.ts';
import { choose } from '../../ui/confirm.tsx';
import { toast } from '../../ui/toast.tsx';
import { TOOL_ID } from '../canvas-layout/items.ts';
import type { CanvasEditor } from '../canvas-state/context.tsx';
import { isSingleCard, withBranches } from '../canvas-state/selection.ts';
import type { Placeable } from '../canvas-state/view-store.ts';

function recordOf({ document }: CanvasEditor, id: string): OperationRecord {
  return document.getState().records.get(id) as OperationRecord;
}

/** In reading order. */
export function selectedRecords({ document, view }: CanvasEditor): OperationRecord[] {
  const { selectedIds } = view.getState();
  return [...document.getState().records.values()].filter(({ id }) => selectedIds.has(id));
}

export function selectedPaths(canvas: CanvasEditor): string[] {
  return selectedRecords(canvas).map(({ path }) => path);
}

/** Makes an edit and selects what it placed, or says why it cannot be made. */
export function applyEdit({ document, view }: CanvasEditor, makeEdit: (operations: Operation[]) => Edit): void {
  const edit = makeEdit(document.getState().tool.operations ?? NO_OPERATIONS);
  if (!edit.ok) {
    toast(edit.reason, { tone: 'danger' });
    return;
  }
  document.apply(() => edit);
  const ids = edit.paths?.flatMap((path) => document.getState().idAt.get(path) ?? []);
  if (ids) view.select(ids, ids[0]);
  view.focus();
  if (edit.note) toast(edit.note);
}

export function placeableKind(kind: Kind): Placeable {
  const operation = newOperation(kind);
  return { operation, place: (operations, slot) => insertOperations(operations, slot, [operation]) };
}

export function placeableCards(canvas: CanvasEditor, ids: ReadonlySet<string>): Placeable | undefined {
  const { tool, records } = canvas.document.getState();
  const all = withBranches(records, ids);
  const moved = Array.from(all, (id) => recordOf(canvas, id));
  const move = prepareMove(
    tool.operations ?? NO_OPERATIONS,
    moved.map(({ path }) => path),
  );
  return moved[0] && { ids: all, operation: moved[0].operation, place: (_, slot) => move(slot) };
}

/** Where something new goes: at the cursor, beside the selected cards, or with none, at the first open end. */
export function slotAtCursor(canvas: CanvasEditor, side: 'above' | 'below' = 'below'): string {
  const { layout, cursorId } = canvas.view.getState();
  const item = layout.items.get(cursorId);
  if (item?.type === 'slot') return item.slot;
  if (item?.type === 'lane') return `${recordOf(canvas, item.ifId).path}.${item.branch}.0`;
  if (cursorId === TOOL_ID) {
    const end = layout.items.values().find((other) => other.type === 'slot' && other.above !== undefined);
    return side === 'below' && end?.type === 'slot' ? end.slot : '0';
  }
  const { operation, path } = selectedRecords(canvas).at(side === 'above' ? 0 : -1) ?? recordOf(canvas, cursorId);
  const { terminal, branches } = KINDS[operation.kind];
  if (side === 'below' && branches) return `${path}.then.0`;
  return side === 'above' || terminal ? path : slotAfter(path);
}

export function addAtCursor(canvas: CanvasEditor, kind: Kind): void {
  applyEdit(canvas, (operations) => placeableKind(kind).place(operations, slotAtCursor(canvas)));
}

export function openPicker(canvas: CanvasEditor, side: 'above' | 'below'): void {
  const { view, camera, document } = canvas;
  const slot = slotAtCursor(canvas, side);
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

export function duplicateSelection(canvas: CanvasEditor): void {
  applyEdit(canvas, (operations) => duplicateOperations(operations, selectedPaths(canvas)));
}

export function nudgeSelection(canvas: CanvasEditor, direction: 'up' | 'down'): void {
  applyEdit(canvas, (operations) => nudgeOperations(operations, selectedPaths(canvas), direction));
}

export function wrapSelection(canvas: CanvasEditor): void {
  applyEdit(canvas, (operations) => wrapOperations(operations, selectedPaths(canvas), newOperation('if')));
}

/** Removes the selected cards. The cursor stays on their lane's label, or goes to the card that ran before them. */
export function removeSelection(canvas: CanvasEditor): void {
  const { document, view } = canvas;
  const { layout, cursorId } = view.getState();
  const [first] = selectedRecords(canvas);
  if (!first) return;
  document.apply((operations) => removeOperations(operations, selectedPaths(canvas)));
  view.focus(layout.items.get(cursorId)?.type === 'lane' ? cursorId : (first.previousId ?? TOOL_ID));
}

/** As `removeSelection`, but one `if` with operations in it first offers to keep a branch. */
export async function deleteSelection(canvas: CanvasEditor): Promise<void> {
  if (!isSingleCard(canvas.view.getState())) return removeSelection(canvas);
  const { id, operation } = recordOf(canvas, canvas.view.getState().cursorId);
  const filled = BRANCHES.filter((branch) => operation[branch]?.length);
  if (filled.length === 0) return removeSelection(canvas);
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
  if (!answer || !canvas.document.getState().records.has(id)) return;
  canvas.view.select([id], id);
  if (answer === 'none') removeSelection(canvas);
  else applyEdit(canvas, (operations) => removeOperation(operations, recordOf(canvas, id).path, answer));
}
