// What a canvas shows that is not in the document: its layout, collapsed lanes, the keyboard's place and a drag.
import type { Operation } from '@optree/tree';
import type { Edit } from '@optree/tree/edits';
import { createStore, type StoreApi } from 'zustand';
import type { Editor } from '../../document/editor.ts';
import { type Layout, laneId, TOOL_ID } from '../canvas-layout/items.ts';
import { layOut } from '../canvas-layout/lay-out.ts';
import { sourcesOf } from './sources.ts';

/** Something that can be put in a slot: a new operation, or a card of the tree. */
export interface Payload {
  operation: Operation;
  /** The card that is being moved. */
  id?: string;
  place(operations: Operation[], slot: string): Edit;
}

export interface ViewState {
  layout: Layout;
  collapsed: ReadonlySet<string>;
  /** The item that the keyboard is on: the selected card, unless the arrows have gone on to a slot or a lane. */
  cursorId: string;
  /** Asks the cursor's item to take the browser's focus, which it does once it is drawn. */
  wantsFocus: boolean;
  /** For each card that the selected one reads from, what it reads, as `store.key`. */
  sources: ReadonlyMap<string, readonly string[]>;
  /** The slot whose picker is open. */
  pickerId: string | null;
  dragged: Payload | null;
  /** The slot that a drop would land in. */
  targetId: string | null;
}

export interface ViewStore extends StoreApi<ViewState> {
  /** Follows the editor until the function that it gives is called. */
  start(): () => void;
  /** Moves the cursor and the browser's focus to an item, selecting it if it is a card. */
  focus(id?: string): void;
  toggleLanes(ids: readonly string[]): void;
}

export function createViewStore({ document, problems }: Editor): ViewStore {
  const selection = (): string => document.getState().selectedId ?? TOOL_ID;

  function derive(collapsed: ReadonlySet<string>): Pick<ViewState, 'layout' | 'collapsed' | 'sources'> {
    const { byId } = problems.getState();
    const layout = layOut({ ...document.getState(), collapsed, hasProblem: (id) => byId.has(id) });
    return { layout, collapsed, sources: sourcesOf(document.getState()) };
  }

  const store = createStore<ViewState>(() => ({
    ...derive(new Set()),
    cursorId: selection(),
    wantsFocus: false,
    pickerId: null,
    dragged: null,
    targetId: null,
  }));

  /** The collapsed lanes, less those that hide the selected operation. */
  function showingSelection(): ReadonlySet<string> {
    const { records, selectedId } = document.getState();
    const { collapsed } = store.getState();
    const around = new Set<string>();
    for (let at = records.get(selectedId ?? ''); at?.parentId && at.branch; at = records.get(at.parentId)) {
      around.add(laneId(at.parentId, at.branch));
    }
    return collapsed.isDisjointFrom(around) ? collapsed : collapsed.difference(around);
  }

  function update(collapsed: ReadonlySet<string>, cursorId = store.getState().cursorId): void {
    const derived = derive(collapsed);
    store.setState({ ...derived, cursorId: derived.layout.items.has(cursorId) ? cursorId : selection() });
  }

  return {
    ...store,
    start() {
      update(showingSelection(), selection());
      const stops = [
        document.subscribe((state, before) => {
          const collapsed = showingSelection();
          const cursorId = state.selectedId === before.selectedId ? store.getState().cursorId : selection();
          if (state.tool !== before.tool || collapsed !== store.getState().collapsed) update(collapsed, cursorId);
          else store.setState({ cursorId, sources: sourcesOf(state) });
        }),
        problems.subscribe(({ byId }, before) => {
          const isSameCards = byId.size === before.byId.size && byId.keys().every((id) => before.byId.has(id));
          if (!isSameCards) update(store.getState().collapsed);
        }),
      ];
      return () => {
        for (const stop of stops) stop();
      };
    },
    focus(id = selection()) {
      if (id === TOOL_ID || document.getState().records.has(id)) document.select(id === TOOL_ID ? null : id);
      store.setState({ cursorId: id, wantsFocus: true });
    },
    toggleLanes(ids) {
      const { collapsed } = store.getState();
      const lanes = new Set(ids);
      update(collapsed.isDisjointFrom(lanes) ? collapsed.union(lanes) : collapsed.difference(lanes));
    },
  };
}
