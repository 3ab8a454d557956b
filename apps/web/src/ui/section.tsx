import { type ReactNode, useId } from 'react';

interface SectionProps {
  title: string;
  description?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, description, action, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="flex flex-col gap-2.5">
      <div className="flex items-end justify-between gap-6">
        <div className="min-w-0">
          <h2 id={id} className="font-semibold">
            {title}
          </h2>
          {description && <p className="text-xs text-muted">{description}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

/** A bordered list of rows, or what to do while it has none. */
export function RowList({
  label,
  empty,
  children,
}: {
  label: string;
  empty?: ReactNode;
  children: ReactNode[];
}): ReactNode {
  if (children.length === 0)
    return <p className="rounded-lg border border-dashed px-3 py-2.5 text-xs text-faint">{empty}</p>;
  return (
    <ul aria-label={label} className="divide-y rounded-lg border">
      {children}
    </ul>
  );
}
