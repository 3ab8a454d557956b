import { textForm } from '@optree/tree';
import type { ReactNode } from 'react';
import { NamedRows } from './named-rows.tsx';
import { PlainText, type TextControl } from './text-control.tsx';

interface KeyValueEditorProps {
  value: Readonly<Record<string, string>>;
  onChange(value: Record<string, string>): void;
  /** What one row is, in lower case: "header" gives "Add header". */
  noun: string;
  namePlaceholder?: string;
  valuePlaceholder?: string;
  /** Names to offer while one is typed. */
  suggestions?: readonly string[];
  Text?: TextControl;
  field?: string;
}

/** Rows of a name and a text. */
export function KeyValueEditor({
  Text = PlainText,
  field,
  valuePlaceholder = 'Value',
  ...props
}: KeyValueEditorProps): ReactNode {
  return (
    <NamedRows {...props} blank="">
      {(row) => (
        <div className="flex items-start gap-1">
          {row.nameInput}
          <div className="min-w-0 flex-1">
            <Text
              aria-label={`Value of ${row.label}`}
              field={field && `${field}.${row.name}`}
              placeholder={valuePlaceholder}
              value={textForm(row.value)}
              onChange={row.onChange}
            />
          </div>
          {row.removeButton}
        </div>
      )}
    </NamedRows>
  );
}
