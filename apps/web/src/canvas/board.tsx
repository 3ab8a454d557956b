import { ReactFlowProvider, useReactFlow } from '@xyflow/react';
import { createContext, type ReactNode, use, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { type Editor, useEditor } from '../document/editor.ts';
import { Camera } from './camera.ts';
import type { Item } from './layout/items.ts';
import { createViewStore, type ViewState, type ViewStore } from './view-store.ts';

/** An editor with the canvas that shows it. */
export interface Board extends Editor {
  view: ViewStore;
  camera: Camera;
}

const BoardContext = createContext<Board | null>(null);

function BoardOfFlow({ children }: { children: ReactNode }): ReactNode {
  const editor = useEditor();
  const flow = useReactFlow();
  const [board] = useState(() => ({ ...editor, view: createViewStore(editor), camera: new Camera(flow) }));
  useLayoutEffect(() => board.view.start(), [board]);
  return <BoardContext value={board}>{children}</BoardContext>;
}

/** Goes around a canvas and whatever acts on it, such as the palette. */
export function BoardProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <ReactFlowProvider>
      <BoardOfFlow>{children}</BoardOfFlow>
    </ReactFlowProvider>
  );
}

export function useBoard(): Board {
  const board = use(BoardContext);
  if (!board) throw new Error('This part needs a BoardProvider around it.');
  return board;
}

export function useView<Value>(select: (state: ViewState) => Value): Value {
  return useStore(useBoard().view, select);
}

/** Some fields of one item. Nothing, for the moment between an item's removal and its node's. */
export function useItem<Type extends Item['type'], Fields>(
  id: string,
  _type: Type,
  pick: (item: Extract<Item, { type: Type }>) => Fields,
): Fields | undefined {
  return useView(
    useShallow(({ layout }) => {
      const item = layout.items.get(id);
      return item && pick(item as Extract<Item, { type: Type }>);
    }),
  );
}
