import { ApiError, Optree } from '@optree/client';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';

export const api = new Optree({ url: location.origin });

export function hasStatus(error: unknown, status: number): error is ApiError {
  return error instanceof ApiError && error.status === status;
}

/** Whether the same request may work later: the server was out of reach, or failed by itself. */
export function isTransient(error: unknown): boolean {
  return !(error instanceof ApiError) || error.status >= 500;
}

export const CHANGES_KEY = ['changes'];

/** A key that was revoked leads back to the sign-in screen. */
export function noticeSignOut(error: unknown): void {
  if (hasStatus(error, 401) && typeof queryClient.getQueryData(['session']) === 'object')
    queryClient.setQueryData(['session'], 'ended');
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({
    onError: noticeSignOut,
    // Also after a failure: if only the answer was lost, the change was made.
    onSettled: () => void queryClient.invalidateQueries({ queryKey: CHANGES_KEY }),
  }),
  defaultOptions: {
    // The server is often on this machine, so the browser's idea of being offline says nothing about it.
    queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && isTransient(error) },
    mutations: { networkMode: 'always' },
  },
});
