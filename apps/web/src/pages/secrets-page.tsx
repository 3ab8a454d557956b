import type { ReactNode } from 'react';

export function SecretsPage(): ReactNode {
  return null;
}
