import { searchWords } from '@optree/client';
import { BRANCHES, KINDS } from '@optree/tree';
import {
  ArrowDown,
  ArrowUp,
  ChevronsDownUp,
  Clipboard,
  ClipboardPaste,
  CopyPlus,
  Maximize,
  Pencil,
  Plus,
  Scissors,
  Split,
  SquareDashed,
  Trash2,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { useEffect } from 'react';
import { type Command, useCommands } from '../../commands/registry.ts';
import { KIND_VIEWS, PALETTE_KINDS, summaryOf } from '../../kinds/kinds.ts';
import { toast } from '../../ui/toast.tsx';
import { laneId } from '../canvas-layout/items.ts';
import { ZOOM_STEP } from '../canvas-state/camera.ts';
import { type CanvasEditor, useCanvas } from '../canvas-state/context.tsx';
import { idsInLane, isSingleCard } from '../canvas-state/selection.ts';
import { focusInspector } from '../panels/panels.ts';
import { copySelection, cutSelection, paste, watchClipboard } from './clipboard.ts';
import {
  addAtCursor,
  deleteSelection,
  duplicateSelection,
  nudgeSelection,
  openPicker,
  selectedRecords,
  wrapSelection,
} from './edit-actions.ts';

const MOST_FOUND = 50;

function grouped(group: string, commands: Omit<Command, 'group'>[], common: Partial<Command> = {}): Command[] {
  return commands.map((command) => ({ group, ...common, ...command }));
}

/** The lanes that the C key collapses or expands: the cursor's, or both of each selected `if`. */
function lanesAtCursor(canvas: CanvasEditor): string[] {
  const { layout, cursorId } = canvas.view.getState();
  if (layout.items.get(cursorId)?.type === 'lane') return [cursorId];
  return selectedRecords(canvas)
    .filter(({ operation }) => KINDS[operation.kind].branches)
    .flatMap(({ id }) => BRANCHES.map((branch) => laneId(id, branch)));
}

function selectingCommands({ document, view }: CanvasEditor): Command[] {
  const { records, selectedId } = document.getState();
  const { parentId: ifId, branch } = records.get(selectedId ?? '') ?? {};
  function selectAll(): void {
    const ids = idsInLane(records, { ifId: null, branch: null });
    view.select(ids, ids[0]);
  }
  return grouped(
    'Select',
    [
      { label: 'Select all operations', icon: SquareDashed, shortcuts: ['Mod+A'], run: selectAll },
      {
        label: 'Select this lane',
        icon: SquareDashed,
        shortcuts: ['L'],
        disabled: !selectedId,
        run: () => (ifId && branch ? view.focus(laneId(ifId, branch)) : selectAll()),
      },
    ],
    { scope: 'canvas' },
  );
}

function selectionCommands(canvas: CanvasEditor): Command[] {
  const { document, view } = canvas;
  const count = view.getState().highlightedIds.size;
  if (count === 0) return [];
  const lanes = lanesAtCursor(canvas);
  const reading = [
    { label: 'Edit', icon: Pencil, disabled: !isSingleCard(view.getState()), run: () => focusInspector(canvas) },
    { label: 'Copy as JSON', icon: Clipboard, run: () => copySelection(canvas) },
    {
      label: 'Collapse or expand branches',
      icon: ChevronsDownUp,
      shortcuts: ['C'],
      disabled: lanes.length === 0,
      run: () => view.toggleLanes(lanes),
    },
  ];
  const writing = [
    { label: 'Cut', icon: Scissors, run: () => cutSelection(canvas) },
    { label: 'Duplicate', icon: CopyPlus, shortcuts: ['Mod+D'], run: () => duplicateSelection(canvas) },
    { label: 'Wrap in an If', icon: Split, shortcuts: ['W'], run: () => wrapSelection(canvas) },
    { label: 'Move up', icon: ArrowUp, shortcuts: ['Alt+ArrowUp'], run: () => nudgeSelection(canvas, 'up') },
    { label: 'Move down', icon: ArrowDown, shortcuts: ['Alt+ArrowDown'], run: () => nudgeSelection(canvas, 'down') },
    { label: 'Delete', icon: Trash2, shortcuts: ['Delete', 'Backspace'], run: () => deleteSelection(canvas) },
  ];
  const group = count === 1 ? 'Selected operation' : `${count} selected operations`;
  return grouped(group, document.readOnly ? reading : [...reading, ...writing], { scope: 'canvas' });
}

function editCommands(canvas: CanvasEditor, search: string): Command[] {
  const { document } = canvas;
  if (document.readOnly) return [];
  const pasteClipboard = async (): Promise<void> => paste(canvas, await navigator.clipboard.readText());
  const kinds = (search ? PALETTE_KINDS : []).map((kind) => {
    const { label, icon, description, keywords } = KIND_VIEWS[kind];
    return {
      label: `Add ${label}`,
      detail: description,
      icon,
      keywords: `${kind} ${keywords}`,
      run: () => addAtCursor(canvas, kind),
    };
  });
  return grouped('Edit', [
    {
      label: 'Add an operation…',
      icon: Plus,
      shortcuts: ['A'],
      scope: 'canvas',
      run: () => openPicker(canvas, 'below'),
    },
    {
      label: 'Add an operation above…',
      icon: Plus,
      shortcuts: ['Shift+A'],
      scope: 'canvas',
      run: () => openPicker(canvas, 'above'),
    },
    ...kinds,
    {
      label: 'Paste operations or a cURL command',
      icon: ClipboardPaste,
      run: () =>
        pasteClipboard().catch(() => toast('The browser refused the clipboard. Paste with the keyboard instead.')),
    },
  ]);
}

function viewCommands({ camera, view }: CanvasEditor): Command[] {
  return grouped(
    'View',
    [
      { label: 'Fit to view', icon: Maximize, shortcuts: ['F'], run: () => camera.fit(view.getState().layout.bounds) },
      { label: 'Zoom in', icon: ZoomIn, shortcuts: ['=', '+'], run: () => camera.zoomBy(ZOOM_STEP) },
      { label: 'Zoom out', icon: ZoomOut, shortcuts: ['-'], run: () => camera.zoomBy(1 / ZOOM_STEP) },
      { label: 'Zoom to 100%', shortcuts: ['0'], run: () => camera.zoomTo(1) },
    ],
    { scope: 'canvas' },
  );
}

/** The operations whose text holds every word of the search. */
function foundOperations({ document, view }: CanvasEditor, search: string): Command[] {
  const words = searchWords(search);
  if (words.length === 0) return [];
  const found: Command[] = [];
  for (const { id, path, operation } of document.getState().records.values()) {
    const { label, icon } = KIND_VIEWS[operation.kind];
    const keywords =
      `${label} ${summaryOf(operation)} ${JSON.stringify([operation.config, operation.publish_fields])}`.toLowerCase();
    if (!words.every((word) => keywords.includes(word))) continue;
    const title = summaryOf(operation).slice(0, 120) || label;
    found.push({
      group: 'Operations',
      label: title,
      detail: `${label} · ${path}`,
      icon,
      keywords,
      run: () => view.focus(id),
    });
    if (found.length === MOST_FOUND) break;
  }
  return found;
}

/** The shortcuts, commands and clipboard of the page's main canvas. */
export function useCanvasCommands(): void {
  const canvas = useCanvas();
  useCommands((search) => [
    ...selectionCommands(canvas),
    ...editCommands(canvas, search),
    ...selectingCommands(canvas),
    ...viewCommands(canvas),
    ...foundOperations(canvas, search),
  ]);
  useEffect(() => watchClipboard(canvas), [canvas]);
}
