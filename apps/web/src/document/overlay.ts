import type { Branch, Step } from '@optree/tree';

/** What a run, a coverage report or a diff says of one operation. */
export interface Mark {
  status?: Step['status'] | 'running';
  durationMs?: number;
  /** The branch that an `if` took. */
  branch?: Branch | null;
  error?: string | null;
  coverage?: 'covered' | 'uncovered';
  diff?: 'added' | 'removed' | 'changed' | 'moved';
}

export interface Overlay {
  /** By operation id. A card renders again only when its own mark is another object. */
  marks: ReadonlyMap<string, Mark>;
  /** Whether an operation with no mark was not reached, and fades. */
  fadeUnmarked: boolean;
  /** The label that explains the marks on the canvas, beside a button that clears them. */
  legend: { label: string; onClear(): void } | null;
}

export const NO_OVERLAY: Overlay = { marks: new Map(), fadeUnmarked: false, legend: null };
