import { toast } from '../ui/toast.tsx';
import type { Autosave } from './autosave.ts';

/** Runs an autosave, and ties it to the page's comings and goings. Gives a way to stop. */
export function watchPage(autosave: Autosave): () => void {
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
  document.addEventListener('visibilitychange', () => (document.hidden ? autosave.keep() : catchUp()), { signal });
  return () => {
    listening.abort();
    stopSaving();
  };
}
