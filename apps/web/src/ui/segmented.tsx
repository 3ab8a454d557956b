import clsx from 'clsx';
import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { useFieldControl } from './field.tsx';
import type { ChoiceProps } from './select.tsx';

export function Segmented<Value extends string>({
  value,
  onChange,
  options,
  className,
  ...props
}: ChoiceProps<Value>): ReactNode {
  return (
    <RadioGroup.Root
      value={value ?? null}
      onValueChange={(next) => onChange(next as Value)}
      className={clsx('inline-flex h-7 shrink-0 rounded-md bg-subtle p-0.5', className)}
      {...useFieldControl(props['aria-label'])}
      {...props}
    >
      {options.map((option) => (
        <RadioGroup.Item
          key={option.value}
          value={option.value}
          title={option.hint}
          className="flex flex-auto items-center justify-center gap-1 rounded px-2 text-xs font-medium whitespace-nowrap text-muted enabled:hover:text-fg aria-checked:bg-[light-dark(var(--color-surface),var(--color-line-strong))] aria-checked:text-fg aria-checked:shadow-card aria-checked:ring-1 aria-checked:ring-line-strong/60"
        >
          {option.label}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
