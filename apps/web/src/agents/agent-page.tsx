import type { ReactNode } from 'react';

export function AgentPage(_: { id: string }): ReactNode {
  return null;
}
