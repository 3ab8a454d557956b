import type { HttpMock } from '@optree/tree';
import { createContext } from 'react';

/** What ties a trace to the draft that it ran. A past run has none: its tree is not today's. */
export interface DraftLink {
  /** The id of the operation that ran at a path. */
  idAt: ReadonlyMap<string, string>;
  addMock(mock: HttpMock): void;
  /** Runs the draft again on the same answers, sending nothing. */
  replay(): void;
}

export const DraftLinkContext = createContext<DraftLink | null>(null);
