import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFollowing } from '../api/changes.ts';

/** Follows other people's changes, and says so when it cannot. */
export function Following(): ReactNode {
  const isFollowing = useFollowing();
  return (
    <div aria-live="polite" className="pointer-events-none fixed inset-x-0 bottom-2 z-60 flex justify-center">
      {!isFollowing && (
        <p className="floating flex items-center gap-2 px-3 py-1 text-xs">
          <CloudOff className="text-warning" />
          Reconnecting… What is shown may be out of date.
        </p>
      )}
    </div>
  );
}
