import type { SavedTest } from '@optree/tree';
import { createStore } from 'zustand';
import { perEditor } from '../../document/editor.ts';

export interface TestEditing {
  test: SavedTest;
  /** If false, `test` is one of the tool's tests, and saving replaces it. */
  isNew: boolean;
  /** Why a test made from a run may not end as that run did. */
  warnings?: readonly string[];
}

/** The saved test whose dialog is open. */
export const useTestEditing = perEditor(() => createStore<TestEditing | null>(() => null));
