import { isJsonObject, type Json, plural } from '@optree/tree';
import type { ReactNode } from 'react';
import { Segmented } from '../ui/segmented.tsx';
import { JsonEditor } from './json-editor.tsx';
import { NamedRows } from './named-rows.tsx';
import { NumberInput } from './number-input.tsx';
import { RemoveRow, Rows } from './rows.tsx';
import { PlainText, type TextControl } from './text-control.tsx';
import { TypeMenu } from './type-menu.tsx';

/** Rows nested deeper than this have no room left, and are edited as JSON. */
const DEEPEST_ROWS = 4;
const BOOLEANS = [
  { value: 'true', label: 'true' },
  { value: 'false', label: 'false' },
];

interface ValueEditorProps {
  value: Json;
  onChange(value: Json): void;
  /** The accessible name. */
  label: string;
  /** For an object that must stay one: shows only its rows. */
  fixedType?: boolean;
  /** What one of an object's rows is, in lower case. */
  noun?: string;
  placeholder?: string;
  Text?: TextControl;
  field?: string;
}

/** What a value inside another is given. */
interface NestedProps extends ValueEditorProps {
  depth?: number;
  before?: ReactNode;
  after?: ReactNode;
}

function Scalar({ value, onChange, label, placeholder, field, Text = PlainText }: ValueEditorProps): ReactNode {
  if (typeof value === 'string') return <Text aria-label={label} {...{ value, onChange, placeholder, field }} />;
  if (typeof value === 'number') return <NumberInput aria-label={label} value={value} onChange={onChange} />;
  if (typeof value === 'boolean') {
    const choose = (word: string): void => onChange(word === 'true');
    return <Segmented aria-label={label} className="w-full" options={BOOLEANS} value={`${value}`} onChange={choose} />;
  }
  const size = value && plural(Object.keys(value).length, Array.isArray(value) ? 'item' : 'field');
  return <div className="truncate rounded-md bg-subtle px-2 text-xs leading-7 text-muted">{size ?? 'null'}</div>;
}

function Children({ value, onChange, label, field, Text, noun = 'field', depth = 0 }: NestedProps): ReactNode {
  if (depth >= DEEPEST_ROWS) return <JsonEditor aria-label={label} value={value} onChange={onChange} />;
  const inner = (key: string | number): Partial<NestedProps> => ({
    Text,
    depth: depth + 1,
    field: field && `${field}.${key}`,
  });
  if (isJsonObject(value)) {
    return (
      <NamedRows<Json> value={value} onChange={onChange} noun={noun} blank="">
        {(row) => (
          <ValueEditor
            {...inner(row.name)}
            label={`Value of ${row.label}`}
            placeholder="Value"
            value={row.value}
            onChange={row.onChange}
            before={row.nameInput}
            after={row.removeButton}
          />
        )}
      </NamedRows>
    );
  }
  const items = value as Json[];
  return (
    <Rows
      items={items}
      addLabel="Add item"
      onAdd={() => onChange([...items, typeof items.at(-1) === 'number' ? 0 : ''])}
    >
      {(item, index) => (
        <ValueEditor
          {...inner(index)}
          key={index}
          label={`${label}, item ${index + 1}`}
          value={item}
          onChange={(changed) => onChange(items.with(index, changed))}
          after={<RemoveRow label={`item ${index + 1}`} onRemove={() => onChange(items.toSpliced(index, 1))} />}
        />
      )}
    </Rows>
  );
}

/** Edits any JSON value, with no JSON to write. */
export function ValueEditor(props: NestedProps): ReactNode {
  const { value, onChange, label, depth = 0 } = props;
  if (props.fixedType) return <Children {...props} />;
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <div className="flex items-start gap-1">
        {props.before}
        <div className="min-w-0 flex-1">
          <Scalar {...props} />
        </div>
        <div className="flex shrink-0">
          <TypeMenu value={value} onChange={onChange} of={label.replace(/^Value of /, '')} compact={depth > 0} />
          {props.after}
        </div>
      </div>
      {typeof value === 'object' && value !== null && (
        <div className="ml-1 border-l pl-2">
          <Children {...props} />
        </div>
      )}
    </div>
  );
}
