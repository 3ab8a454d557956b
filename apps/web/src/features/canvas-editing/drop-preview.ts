import { NO_OPERATIONS } from '../../document/document-store.ts';
import type { CanvasEditor } from '../canvas-state/context.tsx';
import type { Placeable } from '../canvas-state/view-store.ts';

/** What a drop in a slot would do, with anything that the user should know first. */
export interface DropPreview {
  verdict: 'legal' | 'illegal' | 'same';
  note?: string;
}

/** Tries the real edit, so that the highlighted slots always match what a drop does. */
export function previewDrop({ document }: CanvasEditor, placeable: Placeable, slot: string): DropPreview {
  const operations = document.getState().tool.operations ?? NO_OPERATIONS;
  const edit = placeable.place(operations, slot);
  if (!edit.ok) return { verdict: 'illegal', note: edit.reason };
  if (edit.operations === operations) return { verdict: 'same' };
  return { verdict: 'legal', note: edit.note };
}
