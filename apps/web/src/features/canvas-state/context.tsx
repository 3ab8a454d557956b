import { ReactFlowProvider, useReactFlow } from '@xyflow/react';
import { createContext, type ReactNode, use, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { type Editor, useEditor } from '../../document/editor.ts';
import { Camera } from './camera.ts';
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
