import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { useFieldControl } from './field.tsx';

export function Input({ mono, className, ...props }: ComponentProps<'input'> & { mono?: boolean }): ReactNode {
  return (
    <input
      autoComplete="off"
      spellCheck={false}
      className={clsx('control h-7', mono && 'font-mono text-xs', className)}
      {...useFieldControl(props['aria-label'])}
      {...props}
    />
  );
}

/** Grows with its text. */
export function Textarea({ mono, className, ...props }: ComponentProps<'textarea'> & { mono?: boolean }): ReactNode {
  return (
    <textarea
      spellCheck={!mono}
      className={clsx(
        'control field-sizing-content max-h-80 min-h-16 resize-none py-1',
        mono && 'font-mono text-xs',
        className,
      )}
      {...useFieldControl(props['aria-label'])}
      {...props}
    />
  );
}
