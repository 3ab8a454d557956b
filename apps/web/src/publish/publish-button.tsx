import type { ReactNode } from 'react';

export function PublishButton(): ReactNode {
  return null;
}
