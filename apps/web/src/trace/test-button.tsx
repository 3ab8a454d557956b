import type { ReactNode } from 'react';

export function TestButton(): ReactNode {
  return null;
}
