import type { ReactNode } from 'react';

interface SectionProps {
  title?: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, action, children }: SectionProps): ReactNode {
  return (
    <div className="flex flex-col gap-3 p-3 not-last:border-b">
      {title && (
        <div className="-mb-1 flex min-h-5 items-center justify-between gap-2">
          <h3 className="text-xs font-semibold">{title}</h3>
          {action}
        </div>
      )}
      {children}
    </div>
  );
}
