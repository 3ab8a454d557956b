import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { sessionQuery } from '../api/session.ts';
import { Commands } from '../commands/commands.tsx';
import { commandLists } from '../commands/load-lists.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Questions } from '../ui/confirm.tsx';
import { lazyNamed } from '../ui/lazy.tsx';
import { overlays } from '../ui/load-overlays.tsx';
import { ErrorState } from '../ui/states.tsx';
import { Toasts } from '../ui/toast.tsx';
import { Following } from './following.tsx';
import { Navigation } from './navigation.tsx';
import { Routes } from './routes.tsx';

const SignIn = lazyNamed(() => import('./sign-in.tsx'), 'SignIn');
/** Long enough for the first screen to be drawn. */
const PRELOAD_AFTER_MS = 200;

export function App(): ReactNode {
  const { data: session, error, refetch } = useQuery(sessionQuery);

  // A sign-in link pasted into a tab that is already open changes only the hash.
  useEffect(() => {
    const readAgain = (): unknown => refetch();
    addEventListener('hashchange', readAgain);
    return () => removeEventListener('hashchange', readAgain);
  }, [refetch]);

  // A key opens these and typing follows at once, and they must also open while the server is out of reach.
  useEffect(() => {
    for (const { preload } of [overlays, commandLists]) setTimeout(preload, PRELOAD_AFTER_MS);
  }, []);

  if (session === undefined) {
    return (
      <main className="h-dvh">
        {error && <ErrorState title="Cannot reach Optree" error={error} onRetry={refetch} />}
      </main>
    );
  }
  if (typeof session === 'string' || session.role === 'runtime')
    return (
      <Boundary fallback={<div />}>
        <SignIn reason={typeof session === 'string' ? session : 'runtime-key'} />
      </Boundary>
    );
  return (
    <div className="flex h-dvh overflow-hidden max-md:flex-col">
      <Navigation session={session} />
      <main className="flex min-h-0 min-w-0 flex-1 flex-col">
        <Routes />
      </main>
      <Following />
      <Commands />
      <Questions />
      <Toasts />
    </div>
  );
}
