import { ReactFlowProvider, useReactFlow, useReactFlowStoreApi } from '@xyflow/react';
import {
  createContext,
  type ReactNode,
  use,
  useCallback,
  useLayoutEffect,
  useState,
  useSyncExternalStore,
} from 'react';
import { useStore } from 'zustand';
import { type Editor, useEditor } from '../../document/editor.ts';
import type { Item } from '../canvas-layout/items.ts';
import { Camera } from './camera.ts';
import { createViewStore, type ViewState, type ViewStore } from './view-store.ts';

/** An editor's stores, with the state and the camera of the canvas that shows it. */
export interface CanvasEditor extends Editor {
  view: ViewStore;
  camera: Camera;
}

const CanvasContext = createContext<CanvasEditor | null>(null);

function ProviderInsideFlow({ children }: { children: ReactNode }): ReactNode {
  const editor = useEditor();
  const flow = useReactFlow();
  const { viewportStore } = useReactFlowStoreApi();
  const [canvas] = useState(() => {
    const camera = new Camera(flow, viewportStore);
    return { ...editor, view: createViewStore(editor, camera), camera };
  });
  useLayoutEffect(() => canvas.view.start(), [canvas]);
  return <CanvasContext value={canvas}>{children}</CanvasContext>;
}

/** Goes around a canvas and whatever acts on it, such as the palette. */
export function CanvasProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <ReactFlowProvider>
      <ProviderInsideFlow>{children}</ProviderInsideFlow>
    </ReactFlowProvider>
  );
}

export function useCanvas(): CanvasEditor {
  const canvas = use(CanvasContext);
  if (!canvas) throw new Error('This part needs a CanvasProvider around it.');
  return canvas;
}

export function useView<Value>(select: (state: ViewState) => Value): Value {
  return useStore(useCanvas().view, select);
}

/** One of an item's fields. Every layout makes new items, so a component subscribes to fields instead. */
export function useItemField<Type extends Item['type'], Field extends keyof (Item & { type: Type })>(
  id: string,
  type: Type,
  field: Field,
): (Item & { type: Type })[Field] | undefined {
  const { view } = useCanvas();
  const read = useCallback(() => {
    const item = view.getState().layout.items.get(id);
    return item?.type === type ? (item as Item & { type: Type })[field] : undefined;
  }, [view, id, type, field]);
  return useSyncExternalStore(view.subscribe, read);
}
