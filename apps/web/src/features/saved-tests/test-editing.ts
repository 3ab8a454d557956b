import type { SavedTest } from '@optree/tree';
import { createStore } from 'zustand';
import { perEditor } from '../../document/editor.ts';

export interface TestEditing {
  test: SavedTest;
  /** Otherwise `test` is one of the tool's, and is replaced. */
  isNew: boolean;
  /** What of the run that it was made from no mock can express. */
  gaps?: readonly string[];
}

/** The saved test whose dialog is open. */
export const useTestEditing = perEditor(() => createStore<TestEditing | null>(() => null));
