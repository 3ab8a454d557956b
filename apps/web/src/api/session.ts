import type { Session } from '@optree/client';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, hasStatus, queryClient } from './client.ts';
import { earlyOr } from './early-reads.ts';

/** The key of a sign-in link, which is taken out of the address bar and the history at once. */
function takeLinkedKey(): string | null {
  const key = /^#key=(.+)/.exec(location.hash)?.[1];
  if (!key) return null;
  history.replaceState(null, '', location.pathname + location.search);
  return decodeURIComponent(key);
}

async function readSession(): Promise<Session | null> {
  const key = takeLinkedKey();
  try {
    return await (key
      ? api.request('POST /v1/session', { body: { key } })
      : earlyOr('/v1/session', () => api.request('GET /v1/session')));
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
    // A stale link should not shut out a browser that is still signed in.
    return key ? readSession() : null;
  }
}

/** `null` when signed out. */
export const sessionQuery = queryOptions({ queryKey: ['session'], queryFn: readSession, staleTime: Infinity });

export async function signIn(key: string): Promise<void> {
  queryClient.setQueryData(sessionQuery.queryKey, await api.request('POST /v1/session', { body: { key } }));
}

export async function signOut(): Promise<void> {
  await api.request('DELETE /v1/session');
  location.assign('/');
}

export function useRole(): { canEdit: boolean; isAdmin: boolean } {
  const role = useQuery(sessionQuery).data?.role;
  return { canEdit: role === 'admin' || role === 'editor', isAdmin: role === 'admin' };
}
