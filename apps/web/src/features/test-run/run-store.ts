import type { HttpMock } from '@optree/tree';
import { createStore, type StoreApi, useStore } from 'zustand';
import { perEditor } from '../../document/editor.ts';
import type { TreeIndex } from '../../document/tree-index.ts';
import type { Trace } from './trace.ts';

/** A run of the draft, with the draft's index at that time, which finds each step's card even after a move. */
export interface DraftRun extends TreeIndex {
  trace: Trace;
}

export interface LastRun extends DraftRun {
  /** Whether its input is a past run's recording, rather than the form's. */
  isReplay: boolean;
  /** For a replay, why it cannot be trusted to end as the recorded run did. */
  warnings: readonly string[];
  /** The mocks that the user added to the form from this run's trace, or from the run that it replays. */
  addedMocks: readonly HttpMock[];
}

export type RunStore = StoreApi<LastRun | null>;

/** The open editor's copy of its tool's last run. */
export const useRunStore = perEditor((): RunStore => createStore<LastRun | null>(() => null));

export function useLastRun<Value>(select: (run: LastRun | null) => Value): Value {
  return useStore(useRunStore(), select);
}
