import { createStore, type StoreApi, useStore } from 'zustand';
import { perEditor } from '../../document/editor.ts';
import type { TreeIndex } from '../../document/tree-index.ts';
import type { Trace } from './trace.ts';

/** A run of the draft. The index that the draft had then ties each step to its card, wherever that has since moved. */
export interface DraftRun extends TreeIndex {
  trace: Trace;
}

export interface LastRun extends DraftRun {
  /** Whether its input is a past run's recording, rather than the form's. */
  isReplay: boolean;
}

export type RunStore = StoreApi<LastRun | null>;

export const useRunStore = perEditor((): RunStore => createStore<LastRun | null>(() => null));

export function useLastRun<Value>(select: (run: LastRun | null) => Value): Value {
  return useStore(useRunStore(), select);
}
