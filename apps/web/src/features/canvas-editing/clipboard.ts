import { insertOperations } from '@optree/tree/edits';
import { isInScope } from '../../commands/shortcuts.ts';
import { copyText } from '../../ui/copy-button.tsx';
import { loadChunk } from '../../ui/lazy.tsx';
import { toast } from '../../ui/toast.tsx';
import type { Board } from '../canvas-state/board.tsx';
import { isRequestCommand } from '../curl/is-request-command.ts';
import { applyEdit, dropCard, slotAtCursor } from './edit-actions.ts';
import { readOperations } from './read-operations.ts';

/** A list of one, which is also what a file of bare operations holds. */
function jsonOf({ document }: Board, id: string): string {
  return JSON.stringify([document.getState().records.get(id)?.operation], null, 2);
}

export async function copyCard(board: Board, id: string): Promise<void> {
  if (await copyText(jsonOf(board, id))) toast('Copied. Paste it in this tool or another.');
}

export async function paste(board: Board, text: string): Promise<void> {
  try {
    const added = isRequestCommand(text)
      ? await (await loadChunk(() => import('../curl/import-request.tsx'))).importRequest(text)
      : readOperations(text);
    if (added) applyEdit(board, (operations) => insertOperations(operations, slotAtCursor(board), added));
  } catch (error) {
    toast(`Nothing was pasted. ${(error as Error).message}`, { tone: 'danger' });
  }
}

/** Takes the browser's own copy, cut and paste while the canvas has the focus. Gives a way to stop. */
export function watchClipboard(board: Board): () => void {
  const { readOnly } = board.document;

  function onCopy(event: ClipboardEvent): void {
    const { selectedId } = board.document.getState();
    if (!selectedId || !isInScope(document.activeElement, 'canvas')) return;
    // Text that was selected with the mouse leaves the focus on the page itself.
    if (document.activeElement === document.body && getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', jsonOf(board, selectedId));
    if (event.type === 'cut' && !readOnly) dropCard(board, selectedId);
  }

  function onPaste(event: ClipboardEvent): void {
    if (readOnly || !isInScope(document.activeElement, 'canvas')) return;
    event.preventDefault();
    // A field that has lost the focus can still be the event's target.
    event.stopPropagation();
    paste(board, event.clipboardData?.getData('text/plain') ?? '');
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('copy', onCopy, options);
  addEventListener('cut', onCopy, options);
  addEventListener('paste', onPaste, options);
  return () => listening.abort();
}
