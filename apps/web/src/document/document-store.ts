import type { Operation, Tool } from '@optree/tree';
import { type Edit, replaceOperation, shareOperations } from '@optree/tree/edits';
import { createDraftStore, type DraftState, type DraftStore, type Gesture } from './draft-store.ts';
import { createIndexer, type TreeIndex } from './tree-index.ts';

interface ToolView {
  tool: Tool;
}

export type DocumentState = DraftState<Tool> & ToolView;

/** A tool's draft, with the edits of its tree. */
export interface DocumentStore extends DraftStore<Tool, ToolView> {
  selectPath(path: string | null): void;
  /** `change` gives a new object, and may change anything but the branches. */
  updateOperation<Edited extends Operation>(id: string, change: (operation: Edited) => Edited, gesture?: Gesture): void;
  /** Merges fields into the tool. `undefined` removes one. */
  updateTool(fields: Partial<Tool>, gesture?: Gesture): void;
  /** Takes a tool from outside, whose operations pass `structureProblem`. Equal operations keep their ids. */
  replaceTool(tool: Tool, gesture?: Gesture): void;
  /** Makes one of the tree's edits and selects what it placed. Returns the reason if it was refused. */
  apply(edit: (operations: Operation[]) => Edit): string | null;
}

export const NO_OPERATIONS: Operation[] = [];

export function createDocumentStore(initial: Tool, readOnly: boolean): DocumentStore {
  const indexOf = createIndexer();
  let indexed: { operations: Operation[]; index: TreeIndex } | undefined;

  function view(tool: Tool): ToolView & TreeIndex {
    const operations = tool.operations ?? NO_OPERATIONS;
    if (indexed?.operations !== operations) indexed = { operations, index: indexOf(operations) };
    return { tool, ...indexed.index };
  }

  function share(tool: Tool): Tool {
    return tool.operations
      ? { ...tool, operations: shareOperations(indexed?.operations ?? [], tool.operations) }
      : tool;
  }

  const store = createDraftStore(initial, readOnly, { view, share });
  const get = store.getState;
  return {
    ...store,
    selectPath: (path) => store.select(get().idAt.get(path ?? '') ?? null),
    updateOperation(id, change, gesture) {
      const { tool, records } = get();
      const record = records.get(id);
      if (!record) return;
      const changed = change(record.operation as Parameters<typeof change>[0]);
      const edit = replaceOperation(tool.operations ?? [], record.path, changed);
      if (edit.ok) store.edit({ ...tool, operations: edit.operations }, gesture && `${id} ${gesture}`);
    },
    updateTool: store.update,
    replaceTool: (tool, gesture) => store.edit(share(tool), gesture),
    apply(makeEdit) {
      const { tool } = get();
      const before = tool.operations ?? NO_OPERATIONS;
      const edit = makeEdit(before);
      if (!edit.ok) return edit.reason;
      if (edit.operations !== before) store.edit({ ...tool, operations: edit.operations }, undefined, edit.path);
      return null;
    },
  };
}
