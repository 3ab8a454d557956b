import type { Changes } from '@optree/client';
import type { Query, QueryClient } from '@tanstack/react-query';

export type Part = keyof Changes;

declare module '@tanstack/react-query' {
  interface Register {
    /** `follows` names the parts of the workspace whose changes make the query read again. */
    queryMeta: { follows?: readonly Part[] };
  }
}

/**
 * Returns a function that takes the server's latest stamps. It refetches each query on screen that began before a part
 * that it follows last changed, or whose last fetch failed for a reason that may be temporary.
 */
export function followChanges(
  client: QueryClient,
  isTransient: (error: unknown) => boolean,
): (stamps: Changes) => void {
  let latest: Changes | undefined;
  const readAt = new WeakMap<object, Changes | undefined>();
  client.getQueryCache().subscribe((event) => {
    if (event.type === 'updated' && event.action.type === 'fetch') readAt.set(event.query, latest);
  });

  function isOutdated(query: Query): boolean {
    const [follows, known] = [query.meta?.follows, readAt.get(query)];
    if (!follows) return false;
    if (query.state.error && isTransient(query.state.error)) return true;
    return follows.some((part) => !known || known[part] !== latest?.[part]);
  }

  return (stamps) => {
    latest = stamps;
    // A fetch in flight is not restarted. The next stamps show whether its data is out of date.
    void client.invalidateQueries({ type: 'active', fetchStatus: 'idle', predicate: isOutdated });
  };
}
