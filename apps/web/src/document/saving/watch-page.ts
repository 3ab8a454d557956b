import { copyText } from '../../ui/copy-button.tsx';
import { toast } from '../../ui/toast.tsx';
import type { DocumentStore } from '../document-store.ts';
import type { Autosave } from './autosave.ts';

/** Runs an autosave, and ties it to the page's comings and goings. Gives a way to stop. */
export function watchPage(autosave: Autosave, document: DocumentStore): () => void {
  const stopSaving = autosave.start();
  if (autosave.recover()) toast('Restored the unsaved changes that were kept in this browser.');

  async function catchUp(): Promise<void> {
    // If the server is out of reach, the next save says so.
    if (await autosave.refresh().catch(() => false)) toast('Updated with changes made elsewhere.');
  }

  function beforeUnload(event: Event): void {
    autosave.keep();
    if (!autosave.state.getState().isKept) event.preventDefault();
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('focus', catchUp, { signal });
  addEventListener('beforeunload', beforeUnload, { signal });
  addEventListener('visibilitychange', () => (window.document.hidden ? autosave.keep() : catchUp()), { signal });
  return () => {
    listening.abort();
    stopSaving();
    if (autosave.state.getState().isKept) return;
    const run = (): unknown => copyText(JSON.stringify(document.getState().tool, null, 2));
    const action = { label: 'Copy as JSON', run };
    toast('The tool that you left may not be saved, and the browser has no room to keep it.', {
      tone: 'danger',
      action,
    });
  };
}
