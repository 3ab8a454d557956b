import type { Operation, Tool } from '@optree/tree';
import { type Edit, replaceOperation, shareOperations } from '@optree/tree/edits';
import { createStore, type StoreApi } from 'zustand';
import { identical } from '../fields/identical.ts';
import { createIndexer, type TreeIndex } from './tree-index.ts';

const MOST_UNDO_STEPS = 500;

interface Snapshot {
  tool: Tool;
  /** `null` selects the tool itself. */
  selectedId: string | null;
}

export interface DocumentState extends Snapshot, TreeIndex {
  past: readonly Snapshot[];
  future: readonly Snapshot[];
}

/** Edits in a row that name the same gesture, such as the field being typed in, are one step of undo. */
type Gesture = string;

export interface DocumentStore extends StoreApi<DocumentState> {
  /** If set, no edit does anything. */
  readonly readOnly: boolean;
  select(id: string | null): void;
  selectPath(path: string | null): void;
  /** `change` gives a new object, and may change anything but the branches. */
  updateOperation<Edited extends Operation>(id: string, change: (operation: Edited) => Edited, gesture?: Gesture): void;
  /** Lays fields over the tool's. `undefined` removes one. */
  updateTool(fields: Partial<Tool>, gesture?: Gesture): void;
  /** Takes a tool from outside, whose operations pass `structureProblem`. Equal operations keep their ids. */
  replaceTool(tool: Tool, gesture?: Gesture): void;
  /** As `replaceTool`, but with nothing to undo afterwards. */
  reset(tool: Tool): void;
  /** Makes one of the tree's edits and selects what it placed. Gives the reason if it was refused. */
  apply(edit: (operations: Operation[]) => Edit): string | null;
  endGesture(): void;
  undo(): void;
  redo(): void;
}

export const NO_OPERATIONS: Operation[] = [];

export function createDocumentStore(initial: Tool, readOnly: boolean): DocumentStore {
  const indexOf = createIndexer();
  const store = createStore<DocumentState>(() => ({
    tool: initial,
    selectedId: null,
    past: [],
    future: [],
    ...indexOf(initial.operations ?? NO_OPERATIONS),
  }));
  const get = store.getState;
  let openGesture: Gesture | undefined;

  function show(next: Snapshot & Partial<DocumentState>, selectedPath?: string): void {
    const { tool } = next;
    const { records, idAt } = tool.operations === get().tool.operations ? get() : indexOf(tool.operations ?? []);
    const wanted = selectedPath === undefined ? next.selectedId : idAt.get(selectedPath);
    store.setState({ ...next, records, idAt, selectedId: wanted && records.has(wanted) ? wanted : null });
  }

  function commit(next: Tool, gesture?: Gesture, selectedPath?: string): void {
    const { tool, selectedId, past } = get();
    if (readOnly) return;
    if (selectedPath === undefined && identical(next, tool)) return;
    const continues = gesture !== undefined && gesture === openGesture;
    openGesture = gesture;
    const steps = continues ? past : [...past.slice(1 - MOST_UNDO_STEPS), { tool, selectedId }];
    show({ tool: next, selectedId, past: steps, future: [] }, selectedPath);
  }

  function sharing(tool: Tool): Tool {
    return tool.operations
      ? { ...tool, operations: shareOperations(get().tool.operations ?? [], tool.operations) }
      : tool;
  }

  function select(selectedId: string | null): void {
    if (selectedId === get().selectedId) return;
    openGesture = undefined;
    store.setState({ selectedId });
  }

  function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const state = get();
    const target = state[from].at(-1);
    if (!target) return;
    openGesture = undefined;
    const left = { tool: state.tool, selectedId: state.selectedId };
    show({ ...target, [from]: state[from].slice(0, -1), [to]: [...state[to], left] });
  }

  return {
    ...store,
    readOnly,
    select,
    selectPath: (path) => select(get().idAt.get(path ?? '') ?? null),
    updateOperation(id, change, gesture) {
      const { tool, records } = get();
      const record = records.get(id);
      if (!record) return;
      const changed = change(record.operation as Parameters<typeof change>[0]);
      const edit = replaceOperation(tool.operations ?? [], record.path, changed);
      if (edit.ok) commit({ ...tool, operations: edit.operations }, gesture && `${id} ${gesture}`);
    },
    updateTool(fields, gesture) {
      const entries = Object.entries({ ...get().tool, ...fields });
      commit(Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Tool, gesture);
    },
    replaceTool: (tool, gesture) => commit(sharing(tool), gesture),
    reset: (tool) => show({ tool: sharing(tool), selectedId: get().selectedId, past: [], future: [] }),
    apply(makeEdit) {
      const { tool } = get();
      const before = tool.operations ?? NO_OPERATIONS;
      const edit = makeEdit(before);
      if (!edit.ok) return edit.reason;
      if (edit.operations !== before) commit({ ...tool, operations: edit.operations }, undefined, edit.path);
      return null;
    },
    endGesture() {
      openGesture = undefined;
    },
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
  };
}
