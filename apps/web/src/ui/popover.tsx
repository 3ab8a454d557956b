import clsx from 'clsx';
import { Popover as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

interface PopoverProps
  extends Pick<Radix.PopoverProps, 'open' | 'defaultOpen' | 'onOpenChange'>,
    Pick<Radix.PopoverContentProps, 'align' | 'side' | 'className' | 'children' | 'onCloseAutoFocus'> {
  /** The accessible name. */
  label: string;
  trigger: ReactElement;
}

export function Popover({
  label,
  trigger,
  open,
  defaultOpen,
  onOpenChange,
  className,
  ...props
}: PopoverProps): ReactNode {
  return (
    <Radix.Root open={open} defaultOpen={defaultOpen} onOpenChange={onOpenChange}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          aria-label={label}
          sideOffset={6}
          collisionPadding={8}
          className={clsx(
            'floating max-h-(--radix-popover-content-available-height) overflow-auto',
            className ?? 'p-3',
          )}
          {...props}
        />
      </Radix.Portal>
    </Radix.Root>
  );
}
