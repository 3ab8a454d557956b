import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const TONES = {
  neutral: 'bg-subtle text-muted',
  accent: 'bg-accent-soft text-accent',
  success: 'bg-success-soft text-success',
  warning: 'bg-warning-soft text-warning',
  danger: 'bg-danger-soft text-danger',
};
export type Tone = keyof typeof TONES;

type BadgeProps = ComponentProps<'span'> & { tone?: Tone; icon?: LucideIcon };

export function Badge({ tone = 'neutral', icon: Icon, className, children, ...props }: BadgeProps): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex h-4.5 shrink-0 items-center gap-1 rounded px-1.5 text-2xs font-medium whitespace-nowrap tabular-nums',
        TONES[tone],
        className,
      )}
      {...props}
    >
      {Icon && <Icon className="size-3" />}
      {children}
    </span>
  );
}
