import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

/** Takes the place of a fix's button once the fix is made. */
export function FixDone({ children }: { children: ReactNode }): ReactNode {
  return (
    <span role="status" className="flex min-h-6 items-center gap-1 text-xs font-medium text-success">
      <Check />
      {children}
    </span>
  );
}
