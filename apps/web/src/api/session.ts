import type { Session } from '@optree/client';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, hasStatus, queryClient } from './client.ts';
import { earlyOr } from './early-reads.ts';

/** Why there is no session: nobody signed in, it ended while the page was open, or a link's key was refused. */
export type SignedOut = 'none' | 'ended' | 'refused-link';

/** The key of a sign-in link, which is taken out of the address bar and the history at once. */
function takeLinkedKey(): string | null {
  const key = new URLSearchParams(location.hash.slice(1).replaceAll('+', '%2B')).get('key');
  if (!key) return null;
  history.replaceState(null, '', location.pathname + location.search);
  return key;
}

async function readSession(): Promise<Session | SignedOut> {
  const key = takeLinkedKey();
  try {
    return await (key
      ? api.request('POST /v1/session', { body: { key } })
      : earlyOr('/v1/session', () => api.request('GET /v1/session')));
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
    if (!key) return 'none';
    // A stale link should not shut out a browser that is still signed in.
    const current = await readSession();
    return current === 'none' ? 'refused-link' : current;
  }
}

export const sessionQuery = queryOptions({ queryKey: ['session'], queryFn: readSession, staleTime: Infinity });

export async function signIn(key: string): Promise<void> {
  queryClient.setQueryData(sessionQuery.queryKey, await api.request('POST /v1/session', { body: { key } }));
}

export async function signOut(): Promise<void> {
  await api.request('DELETE /v1/session');
  location.assign('/');
}

export function useRole(): { canEdit: boolean; isAdmin: boolean } {
  const session = useQuery(sessionQuery).data;
  const role = typeof session === 'object' ? session.role : undefined;
  return { canEdit: role === 'admin' || role === 'editor', isAdmin: role === 'admin' };
}
