import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { sessionQuery } from '../api/session.ts';
import { Commands } from '../commands/commands.tsx';
import { Boundary } from '../ui/boundary.tsx';
import { Questions } from '../ui/confirm.tsx';
import { lazyNamed } from '../ui/lazy.tsx';
import { ErrorState } from '../ui/states.tsx';
import { Toasts } from '../ui/toast.tsx';
import { Following } from './following.tsx';
import { Navigation } from './navigation.tsx';
import { Routes } from './routes.tsx';

const SignIn = lazyNamed(() => import('./sign-in.tsx'), 'SignIn');

export function App(): ReactNode {
  const { data: session, error, refetch } = useQuery(sessionQuery);

  // A sign-in link pasted into a tab that is already open changes only the hash.
  useEffect(() => {
    const readAgain = (): unknown => refetch();
    addEventListener('hashchange', readAgain);
    return () => removeEventListener('hashchange', readAgain);
  }, [refetch]);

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
