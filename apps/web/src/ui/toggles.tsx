import { Check } from 'lucide-react';
import { Checkbox as RadixCheckbox, Switch as RadixSwitch } from 'radix-ui';
import { type ReactNode, useId } from 'react';

interface ToggleProps {
  label: string;
  /** Keeps the label for screen readers only, as in a table's cell. */
  hideLabel?: boolean;
  hint?: ReactNode;
  checked: boolean;
  onChange(checked: boolean): void;
  disabled?: boolean;
}

function Caption({ id, label, hideLabel, hint }: ToggleProps & { id: string }): ReactNode {
  return (
    <div className={hideLabel ? 'sr-only' : 'min-w-0 flex-1'}>
      <label htmlFor={id} className="block">
        {label}
      </label>
      <div id={`${id}-hint`} className="text-xs text-faint">
        {hint}
      </div>
    </div>
  );
}

export function Checkbox(props: ToggleProps): ReactNode {
  const id = useId();
  return (
    <div className="relative flex items-start gap-2">
      <RadixCheckbox.Root
        id={id}
        aria-describedby={`${id}-hint`}
        checked={props.checked}
        disabled={props.disabled}
        onCheckedChange={(checked) => props.onChange(checked === true)}
        className="my-0.5 grid size-4 shrink-0 place-items-center rounded border border-faint bg-surface text-white disabled:opacity-50 aria-checked:border-accent-solid aria-checked:bg-accent-solid"
      >
        <RadixCheckbox.Indicator>
          <Check className="size-3" strokeWidth={3} />
        </RadixCheckbox.Indicator>
      </RadixCheckbox.Root>
      <Caption id={id} {...props} />
    </div>
  );
}

export function Switch(props: ToggleProps): ReactNode {
  const id = useId();
  return (
    <div className="relative flex items-start gap-3">
      <Caption id={id} {...props} />
      <RadixSwitch.Root
        id={id}
        aria-describedby={`${id}-hint`}
        checked={props.checked}
        disabled={props.disabled}
        onCheckedChange={props.onChange}
        className="my-0.5 h-4 w-7 shrink-0 rounded-full bg-line-strong p-0.5 transition-colors disabled:opacity-50 aria-checked:bg-accent-solid"
      >
        <RadixSwitch.Thumb className="block size-3 rounded-full bg-white shadow-card transition-transform data-[state=checked]:translate-x-3" />
      </RadixSwitch.Root>
    </div>
  );
}
