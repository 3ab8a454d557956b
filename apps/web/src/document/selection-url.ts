// The selected operation's path is the URL's `op`, so that it can be linked to and Back returns to it.
import { setSearchParam } from '../ui/search-param.ts';
import type { DocumentStore } from './document-store.ts';

export function selectFromUrl(document: DocumentStore): void {
  document.selectPath(new URLSearchParams(location.search).get('op'));
}

export function watchSelection(document: DocumentStore): () => void {
  const page = location.pathname;
  const onBack = (): unknown => location.pathname === page && selectFromUrl(document);
  addEventListener('popstate', onBack);
  const unsubscribe = document.subscribe(({ selectedId, records, tool }, before) => {
    if (location.pathname !== page) return;
    // Selecting a card adds a history entry. An edit that changes the selection or its path replaces the entry.
    const replace = tool !== before.tool || selectedId === before.selectedId;
    setSearchParam('op', records.get(selectedId ?? '')?.path ?? null, { replace });
  });
  return () => {
    removeEventListener('popstate', onBack);
    unsubscribe();
  };
}
