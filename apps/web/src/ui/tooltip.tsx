import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Kbd } from './kbd.tsx';

interface TooltipProps {
  label: ReactNode;
  shortcut?: string;
  side?: Radix.TooltipContentProps['side'];
  children: ReactElement;
}

export function Tooltip({ label, shortcut, side = 'bottom', children }: TooltipProps): ReactNode {
  return (
    <Radix.Root>
      {/* Focus that a closing dialog or menu hands back after a click should not raise a tooltip. */}
      <Radix.Trigger asChild onFocus={(event) => event.target.matches(':focus-visible') || event.preventDefault()}>
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          side={side}
          sideOffset={6}
          collisionPadding={8}
          className="floating pointer-events-none flex max-w-72 items-center gap-2 rounded-md px-2 py-1 text-xs"
        >
          {label}
          {shortcut && <Kbd shortcut={shortcut} />}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
