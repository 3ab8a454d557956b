import { Component, type ReactNode } from 'react';
import { FallbackContext } from './lazy.tsx';
import { ErrorState, Loading } from './states.tsx';

interface BoundaryProps {
  /** Shown in place of a lazy child while it loads. */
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
    if (!this.state.error) return <FallbackContext value={fallback}>{children}</FallbackContext>;
    return (
      <ErrorState
        title="This part could not be shown"
        error={`${this.state.error}`}
        onRetry={() => location.reload()}
      />
    );
  }
}
