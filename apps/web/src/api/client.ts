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
    // This also runs after a failure, since the change may have been made with only the response lost.
    onSettled: () => void queryClient.invalidateQueries({ queryKey: CHANGES_KEY }),
  }),
  defaultOptions: {
    // The server is often on this machine, so requests are sent even when the browser is offline.
    queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && isTransient(error) },
    mutations: { networkMode: 'always' },
  },
});
