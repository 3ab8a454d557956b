import { ApiError, Optree } from '@optree/client';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';

export const api = new Optree({ url: location.origin });

export function hasStatus(error: unknown, status: number): error is ApiError {
  return error instanceof ApiError && error.status === status;
}

/** Whether the same request may work later: the server was out of reach, or in trouble of its own. */
export function isTransient(error: unknown): boolean {
  return !(error instanceof ApiError) || error.status >= 500;
}

/** A key that was revoked leads back to the sign-in screen. */
export function noticeSignOut(error: unknown): void {
  if (hasStatus(error, 401)) queryClient.setQueryData(['session'], null);
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    // The server is often on this machine, so the browser's idea of being offline says nothing about it.
    queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && isTransient(error) },
    mutations: { networkMode: 'always' },
  },
});
