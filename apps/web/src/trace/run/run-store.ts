import { createStore, type StoreApi, useStore } from 'zustand';
import { perEditor } from '../../document/editor.ts';
import type { Trace } from './trace.ts';

/** The draft's last run. Ids tie its steps to their cards, wherever those have since moved. */
export interface LastRun {
  trace: Trace;
  idAt: ReadonlyMap<string, string>;
  pathOf: ReadonlyMap<string, string>;
  /** Whether its input is a past run's recording, rather than the form's. */
  isReplay: boolean;
}

export type RunStore = StoreApi<LastRun | null>;

export const useRunStore = perEditor((): RunStore => createStore<LastRun | null>(() => null));

export function useLastRun<Value>(select: (run: LastRun | null) => Value): Value {
  return useStore(useRunStore(), select);
}
