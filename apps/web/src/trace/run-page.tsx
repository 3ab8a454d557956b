import type { ReactNode } from 'react';

export function RunPage(_: { id: string }): ReactNode {
  return null;
}
