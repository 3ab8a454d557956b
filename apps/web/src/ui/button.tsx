import clsx from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Tooltip } from './tooltip.tsx';

const VARIANTS = {
  primary: 'bg-accent-solid text-white shadow-card enabled:hover:brightness-110',
  secondary: 'border border-line-strong bg-raised shadow-card enabled:hover:bg-subtle',
  ghost: 'text-muted enabled:hover:bg-subtle enabled:hover:text-fg aria-expanded:bg-subtle aria-pressed:bg-subtle',
  danger: 'bg-danger-solid text-white shadow-card enabled:hover:brightness-110',
};
const BASE =
  'inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap select-none disabled:opacity-50';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof VARIANTS;
  size?: 'sm' | 'md';
  icon?: LucideIcon;
  /** Shows a spinner and ignores clicks, but keeps the focus. */
  busy?: boolean;
}

export function Button({
  variant = 'secondary',
  size = 'md',
  icon: Icon,
  busy,
  className,
  children,
  onClick,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      className={clsx(BASE, VARIANTS[variant], size === 'sm' ? 'h-6 px-2 text-xs' : 'h-7 px-2.5 text-sm', className)}
      {...props}
    >
      {busy ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children' | 'busy'> {
  icon: LucideIcon;
  /** The accessible name and the tooltip. */
  label: string;
  shortcut?: string;
}

export function IconButton({
  icon: Icon,
  label,
  shortcut,
  variant = 'ghost',
  size = 'md',
  className,
  ...props
}: IconButtonProps): ReactNode {
  return (
    <Tooltip label={label} shortcut={shortcut}>
      <button
        type="button"
        aria-label={label}
        className={clsx(BASE, VARIANTS[variant], size === 'sm' ? 'size-6' : 'size-7', className)}
        {...props}
      >
        <Icon />
      </button>
    </Tooltip>
  );
}
