import type { ReactNode } from 'react';
import { Input } from '../ui/input.tsx';
import { readNumber, textOf } from './typed.ts';
import { type FieldProps, useTyped, useUnfinished } from './use-typed.ts';

interface Labels {
  placeholder?: string;
  'aria-label'?: string;
}

interface NumberTextProps extends Labels {
  text: string;
  problem: string | undefined;
  onChange(text: string): void;
}

export function NumberText({ text, problem, onChange, ...labels }: NumberTextProps): ReactNode {
  return (
    <div className="min-w-0 flex-1">
      <Input
        {...labels}
        {...(problem && { 'aria-invalid': true })}
        inputMode="decimal"
        className="tabular-nums"
        value={text}
        onChange={(event) => onChange(event.target.value)}
      />
      {problem && (
        <p role="alert" className="mt-1 text-xs text-danger">
          {problem}
        </p>
      )}
    </div>
  );
}

/** Left empty, it gives `undefined`. */
export function NumberInput({ field, value, onChange, ...labels }: FieldProps<number | undefined> & Labels): ReactNode {
  const [typed, type] = useTyped(
    { field, value, onChange },
    (number) => ({ type: 'number', text: `${number ?? ''}` }),
    (shown) => (textOf(shown).trim() ? readNumber(textOf(shown)) : { value: undefined }),
  );
  return (
    <NumberText
      {...labels}
      text={textOf(typed)}
      problem={useUnfinished(field)?.problem}
      onChange={(text) => type({ type: 'number', text })}
    />
  );
}
