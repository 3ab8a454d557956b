import type { ReactNode } from 'react';

export function AgentsPage(): ReactNode {
  return null;
}
