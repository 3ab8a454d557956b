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
  Redo2,
  Trash2,
  Undo2,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { useEffect } from 'react';
import { type Command, useCommands } from '../../commands/registry.ts';
import { REDO_KEYS, UNDO_KEYS } from '../../document/draft-scope.tsx';
import { KIND_VIEWS, PALETTE_KINDS, summaryOf } from '../../kinds/kinds.ts';
import { toast } from '../../ui/toast.tsx';
import { laneId } from '../canvas-layout/items.ts';
import { type Board, useBoard } from '../canvas-state/board.tsx';
import { ZOOM_STEP } from '../canvas-state/camera.ts';
import { focusInspector } from '../panels/panels.ts';
import { copyCard, paste, watchClipboard } from './clipboard.ts';
import { addAtCursor, duplicateCard, nudgeCard, openPicker, removeCard } from './edit-actions.ts';

const MOST_FOUND = 50;

function grouped(group: string, commands: Omit<Command, 'group'>[], common: Partial<Command> = {}): Command[] {
  return commands.map((command) => ({ group, ...common, ...command }));
}

function selectionCommands(board: Board): Command[] {
  const { document, view } = board;
  const record = document.getState().records.get(document.getState().selectedId ?? '');
  if (!record) return [];
  const { id, operation } = record;
  const reading = [
    { label: 'Edit', icon: Pencil, run: () => focusInspector(board) },
    { label: 'Copy as JSON', icon: Clipboard, run: () => copyCard(board, id) },
    {
      label: 'Collapse or expand branches',
      icon: ChevronsDownUp,
      shortcuts: ['C'],
      disabled: !KINDS[operation.kind].branches,
      run: () => view.toggleLanes(BRANCHES.map((branch) => laneId(id, branch))),
    },
  ];
  const writing = [
    { label: 'Duplicate', icon: CopyPlus, shortcuts: ['Mod+D'], run: () => duplicateCard(board, id) },
    { label: 'Move up', icon: ArrowUp, shortcuts: ['Alt+ArrowUp'], run: () => nudgeCard(board, id, 'up') },
    { label: 'Move down', icon: ArrowDown, shortcuts: ['Alt+ArrowDown'], run: () => nudgeCard(board, id, 'down') },
    { label: 'Delete', icon: Trash2, shortcuts: ['Delete', 'Backspace'], run: () => removeCard(board, id) },
  ];
  return grouped('Selected operation', document.readOnly ? reading : [...reading, ...writing], { scope: 'canvas' });
}

function editCommands(board: Board, search: string): Command[] {
  const { document } = board;
  if (document.readOnly) return [];
  const pasteClipboard = async (): Promise<void> => paste(board, await navigator.clipboard.readText());
  const kinds = (search ? PALETTE_KINDS : []).map((kind) => {
    const { label, icon, description, keywords } = KIND_VIEWS[kind];
    return {
      label: `Add ${label}`,
      detail: description,
      icon,
      keywords: `${kind} ${keywords}`,
      run: () => addAtCursor(board, kind),
    };
  });
  return grouped('Edit', [
    {
      label: 'Add an operation…',
      icon: Plus,
      shortcuts: ['A'],
      scope: 'canvas',
      run: () => openPicker(board, 'below'),
    },
    {
      label: 'Add an operation above…',
      icon: Plus,
      shortcuts: ['Shift+A'],
      scope: 'canvas',
      run: () => openPicker(board, 'above'),
    },
    ...kinds,
    {
      label: 'Paste operations or a cURL command',
      icon: ClipboardPaste,
      run: () =>
        pasteClipboard().catch(() => toast('The browser refused the clipboard. Paste with the keyboard instead.')),
    },
    { label: 'Undo', icon: Undo2, shortcuts: UNDO_KEYS, run: document.undo },
    { label: 'Redo', icon: Redo2, shortcuts: REDO_KEYS, run: document.redo },
  ]);
}

function viewCommands({ camera, view }: Board): Command[] {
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
function foundOperations({ document, view }: Board, search: string): Command[] {
  const words = search.toLowerCase().match(/\S+/g);
  if (!words) return [];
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

/** The shortcuts, commands and clipboard of the canvas that the page is about. */
export function useCanvasCommands(): void {
  const board = useBoard();
  useCommands((search) => [
    ...selectionCommands(board),
    ...editCommands(board, search),
    ...viewCommands(board),
    ...foundOperations(board, search),
  ]);
  useEffect(() => watchClipboard(board), [board]);
}
