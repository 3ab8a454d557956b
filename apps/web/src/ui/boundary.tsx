import { Component, type ReactNode, Suspense } from 'react';
import { ErrorState, Loading } from './states.tsx';

interface BoundaryProps {
  /** Shown while a lazy child loads. */
  fallback?: ReactNode;
  children: ReactNode;
}

/** Keeps a part that is loading, or that broke, from taking the rest of the page with it. */
export class Boundary extends Component<BoundaryProps, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { fallback = <Loading />, children } = this.props;
    if (!this.state.error) return <Suspense fallback={fallback}>{children}</Suspense>;
    return (
      <ErrorState
        title="This part could not be shown"
        error={`${this.state.error}`}
        onRetry={() => location.reload()}
      />
    );
  }
}
