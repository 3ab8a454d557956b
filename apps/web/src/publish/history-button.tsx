import type { ReactNode } from 'react';

export function HistoryButton(): ReactNode {
  return null;
}
