import { textForm } from '@optree/tree';
import type { ReactNode } from 'react';
import { NamedRows } from './named-rows.tsx';
import { PlainText, type TextControl } from './text-control.tsx';

interface KeyValueEditorProps<Value> {
  value: Readonly<Record<string, Value | string>>;
  onChange(value: Record<string, Value | string>): void;
  /** What one row is, in lower case: "header" gives "Add header". */
  noun: string;
  namePlaceholder?: string;
  valuePlaceholder?: string;
  /** Names to offer while one is typed. */
  suggestions?: readonly string[];
  Text?: TextControl;
  field?: string;
}

/** One text of a row. `replace` gives the row's value with another text in its place. */
interface RowText {
  text: string;
  index?: number;
  replace(text: string): string | string[];
}

function textsOf(value: string | string[]): RowText[] {
  if (!Array.isArray(value) || value.length === 0) return [{ text: textForm(value), replace: (text) => text }];
  return value.map((item, index) => ({ text: textForm(item), index, replace: (text) => value.with(index, text) }));
}

/** Rows of a name and a text. A row that holds a list has a text for each item. */
export function KeyValueEditor<Value extends string | string[] = string>({
  Text = PlainText,
  field,
  valuePlaceholder = 'Value',
  ...props
}: KeyValueEditorProps<Value>): ReactNode {
  return (
    <NamedRows<Value | string> {...props} blank="">
      {(row) => (
        <div className="flex items-start gap-1">
          {row.nameInput}
          <div className="flex min-w-0 flex-1 flex-col gap-1">
            {textsOf(row.value).map(({ text, index, replace }) => (
              <Text
                key={index ?? 0}
                aria-label={`Value ${index === undefined ? '' : `${index + 1} `}of ${row.label}`}
                field={field && [field, row.name, index ?? []].flat().join('.')}
                placeholder={valuePlaceholder}
                value={text}
                onChange={(typed) => row.onChange(replace(typed) as Value)}
              />
            ))}
          </div>
          {row.removeButton}
        </div>
      )}
    </NamedRows>
  );
}
