import type { ReactNode } from 'react';

export function SavedTestsPanel(): ReactNode {
  return null;
}
