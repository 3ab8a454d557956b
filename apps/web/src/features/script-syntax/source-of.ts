import type { Operation } from '@optree/tree';

/** An operation's script, or no text if it has none. */
export function sourceOf(operation: Operation | undefined): string {
  return operation?.kind === 'code' && typeof operation.config.source_ts === 'string' ? operation.config.source_ts : '';
}
