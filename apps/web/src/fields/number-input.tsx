import type { ReactNode } from 'react';
import { Input } from '../ui/input.tsx';
import { useDraft } from './use-draft.ts';
import { numberIn } from './value-types.ts';

interface NumberInputProps {
  value: number | undefined;
  onChange(value: number): void;
  /** If given, the field may be left empty, which calls this. */
  onClear?(): void;
  placeholder?: string;
  'aria-label'?: string;
}

export function NumberInput({ value, onChange, onClear, ...props }: NumberInputProps): ReactNode {
  const [text, setText] = useDraft(value, (number) => `${number ?? ''}`);
  const isWrong = text !== `${value}` && !/^\s*-?\.?$/.test(text) && numberIn(text) === undefined;

  function type(typed: string): void {
    const number = numberIn(typed);
    const isCleared = onClear && !typed.trim();
    setText(typed, isCleared ? undefined : (number ?? value));
    if (isCleared) onClear();
    else if (number !== undefined) onChange(number);
  }

  return (
    <div className="min-w-0 flex-1">
      <Input
        {...props}
        {...(isWrong && { 'aria-invalid': true })}
        inputMode="decimal"
        className="tabular-nums"
        value={text}
        onChange={(event) => type(event.target.value)}
        onBlur={() => isWrong || setText(`${value ?? ''}`, value)}
      />
      {isWrong && (
        <p role="alert" className="mt-1 text-xs text-danger">
          {/^\s*-?\d+\s*$/.test(text) ? 'Too large to keep exactly. Make it text.' : 'Enter a number, such as 2.5.'}
        </p>
      )}
    </div>
  );
}
