import { textForm } from '@optree/tree';
import type { ReactNode } from 'react';
import { NamedRows, type NamedRowsProps } from './named-rows.tsx';
import { PlainText, type TextControl } from './text-control.tsx';
import { readRows, rowsOf, type Typed, textOf, typedRows, typedText } from './typed.ts';
import { type FieldProps, useTyped } from './use-typed.ts';

/** Only with `repeats` is a value ever a list. */
type Pairs = Record<string, string | string[]>;

export interface PairsOptions extends Pick<NamedRowsProps, 'noun' | 'repeats' | 'suggestions'> {
  Text?: TextControl;
}

function typedPairs(pairs: Pairs): Typed {
  return typedRows(
    Object.entries(pairs).flatMap(([name, texts]) =>
      [texts].flat().map((text): [string, Typed] => [name, typedText(textForm(text))]),
    ),
  );
}

export function KeyValueEditor<Value extends Pairs>({
  field,
  value,
  onChange,
  Text = PlainText,
  ...options
}: FieldProps<Value> & PairsOptions): ReactNode {
  const read = (typed: Typed): ReturnType<typeof readRows> => readRows(rowsOf(typed), options.repeats);
  const [typed, type] = useTyped({ field, value, onChange }, typedPairs, read);
  return (
    <NamedRows {...options} value={typed} onChange={type}>
      {(row) => (
        <div className="flex items-start gap-1">
          {row.nameInput}
          <div className="min-w-0 flex-1">
            <Text
              aria-label={`Value of ${row.label}`}
              field={`${field}.${row.place}`}
              placeholder="Value"
              value={textOf(row.value)}
              onChange={(text) => row.onChange(typedText(text))}
            />
          </div>
          {row.removeButton}
        </div>
      )}
    </NamedRows>
  );
}
