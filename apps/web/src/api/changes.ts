import { useQuery } from '@tanstack/react-query';
import { api, CHANGES_KEY, isTransient, queryClient } from './client.ts';
import { followChanges } from './follow.ts';

const EVERY_MS = 2000;
const TIMEOUT_MS = 10_000;

const takeStamps = followChanges(queryClient, isTransient);

/**
 * Keeps the screen up to date with other people's changes, and returns whether it can. It polls, because a stream would
 * hold one of the six connections that all tabs share. A hidden tab does not poll.
 */
export function useFollowing(): boolean {
  const { isError } = useQuery({
    queryKey: CHANGES_KEY,
    queryFn: async () => {
      takeStamps(await api.changes.get({ signal: AbortSignal.timeout(TIMEOUT_MS) }));
      return null;
    },
    // The first poll waits one interval, so that it does not compete with the page's own requests.
    initialData: null,
    staleTime: EVERY_MS,
    refetchInterval: EVERY_MS,
    refetchOnWindowFocus: 'always',
  });
  return !isError;
}
