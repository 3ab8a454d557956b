import type { ReactNode } from 'react';

export function TestPanel(): ReactNode {
  return null;
}
