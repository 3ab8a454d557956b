import type { ReactNode } from 'react';
import { Badge } from './badge.tsx';

export function HttpStatus({ status }: { status: number }): ReactNode {
  return (
    <Badge tone={status < 300 ? 'success' : status < 500 ? 'warning' : 'danger'} className="font-sans">
      {status}
    </Badge>
  );
}
