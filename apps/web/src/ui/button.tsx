import clsx from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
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
  /** Takes each click of a double click, as a button that steps or toggles should. */
  repeats?: boolean;
}

/** A double click acts once: its second click would land on whatever the first put there, such as the next row. */
function clickHandler(props: Pick<ButtonProps, 'onClick' | 'busy' | 'repeats'>): ButtonProps['onClick'] {
  return (event: MouseEvent<HTMLButtonElement>) => {
    const repeats = props.repeats || event.currentTarget.matches('[aria-pressed], [aria-expanded]');
    if (props.busy || (event.detail > 1 && !repeats)) event.preventDefault();
    else props.onClick?.(event);
  };
}

export function Button({
  variant = 'secondary',
  size = 'md',
  icon: Icon,
  busy,
  className,
  children,
  onClick,
  repeats,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-busy={busy}
      onClick={clickHandler({ onClick, busy, repeats })}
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
  onClick,
  repeats,
  ...props
}: IconButtonProps): ReactNode {
  return (
    <Tooltip label={label} shortcut={shortcut}>
      <button
        type="button"
        aria-label={label}
        onClick={clickHandler({ onClick, repeats })}
        className={clsx(BASE, VARIANTS[variant], size === 'sm' ? 'size-6' : 'size-7', className)}
        {...props}
      >
        <Icon />
      </button>
    </Tooltip>
  );
}
