import { KINDS } from '@optree/tree';
import { NO_OPERATIONS } from '../../document/document-store.ts';
import type { Board } from '../canvas-state/board.tsx';
import type { Payload } from '../canvas-state/view-store.ts';

/** What a drop in a slot would do, with anything that the user should know first. */
export interface DropPreview {
  verdict: 'legal' | 'illegal' | 'same';
  note?: string;
}

/** Tries the edit itself, so that what lights up and what a drop does can never differ. */
export function previewDrop({ document }: Board, payload: Payload, slot: string): DropPreview {
  const { tool, idAt } = document.getState();
  const operations = tool.operations ?? NO_OPERATIONS;
  const edit = payload.place(operations, slot);
  if (!edit.ok) return { verdict: 'illegal', note: edit.reason };
  if (edit.operations === operations) return { verdict: 'same' };
  const takesRest = KINDS[payload.operation.kind].branches && idAt.has(slot);
  return { verdict: 'legal', note: takesRest ? 'What follows goes into then.' : undefined };
}
