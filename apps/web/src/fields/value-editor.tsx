import { type Json, plural } from '@optree/tree';
import type { ReactNode } from 'react';
import { Segmented } from '../ui/segmented.tsx';
import { JsonText } from './json-editor.tsx';
import { NamedRows } from './named-rows.tsx';
import { NumberText } from './number-input.tsx';
import { RemoveRow, Rows } from './rows.tsx';
import { PlainText, type TextControl } from './text-control.tsx';
import { TypeMenu } from './type-menu.tsx';
import { readNumber, readTyped, rowsOf, type Typed, typedOf, typedText } from './typed.ts';
import { type FieldProps, useTyped } from './use-typed.ts';

const BOOLEANS = [
  { value: 'true', label: 'true' },
  { value: 'false', label: 'false' },
];

interface Options {
  /** The accessible name. */
  label: string;
  /** For a list or an object that must stay one: shows only its rows. */
  fixedType?: boolean;
  /** What one of an object's rows is, in lower case. */
  noun?: string;
  /** What a list's new item starts as. */
  blank?: Typed;
  placeholder?: string;
  Text?: TextControl;
}

interface PartProps extends Options, FieldProps<Typed> {
  depth?: number;
  before?: ReactNode;
  after?: ReactNode;
}

function Scalar({ value: typed, onChange, label, placeholder, field, Text = PlainText }: PartProps): ReactNode {
  if (typed.type === 'number') {
    const { problem } = readNumber(typed.text);
    const type = (text: string): void => onChange({ ...typed, text });
    return <NumberText aria-label={label} text={typed.text} problem={problem} onChange={type} />;
  }
  const value = typed.type === 'plain' ? typed.value : undefined;
  if (typeof value === 'string') {
    return (
      <Text aria-label={label} {...{ value, placeholder, field }} onChange={(text) => onChange(typedText(text))} />
    );
  }
  if (typeof value === 'boolean') {
    const choose = (word: string): void => onChange(typedOf(word === 'true'));
    return <Segmented aria-label={label} className="w-full" options={BOOLEANS} value={`${value}`} onChange={choose} />;
  }
  return <div className="truncate rounded-md bg-subtle px-2 text-xs leading-7 text-muted">{summaryOf(typed)}</div>;
}

function summaryOf(typed: Typed): string {
  if (typed.type === 'plain') return 'null';
  if (typed.type === 'json') return 'JSON';
  return typed.type === 'list' ? plural(typed.items.length, 'item') : plural(rowsOf(typed).length, 'field');
}

function Children({ value, onChange, label, field, Text, blank, noun = 'field', depth = 0 }: PartProps): ReactNode {
  if (value.type === 'json') {
    return (
      <JsonText
        reading={readTyped(value)}
        aria-label={label}
        text={value.text}
        onChange={(text) => onChange({ ...value, text })}
      />
    );
  }
  const inner = { Text, depth: depth + 1 };
  if (value.type !== 'list') {
    return (
      <NamedRows value={value} onChange={onChange} noun={noun}>
        {(row) => (
          <ValuePart
            {...inner}
            field={`${field}.${row.place}`}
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
  const { items } = value;
  const change = (changed: Typed[]): void => onChange({ type: 'list', items: changed });
  const added = blank ?? typedOf(items.at(-1)?.type === 'number' ? 0 : '');
  return (
    <Rows items={items} addLabel="Add item" onAdd={() => change([...items, added])}>
      {(item, index) => (
        <ValuePart
          {...inner}
          key={index}
          field={`${field}.${index}`}
          label={`${label}, item ${index + 1}`}
          value={item}
          onChange={(changed) => change(items.with(index, changed))}
          after={<RemoveRow label={`item ${index + 1}`} onRemove={() => change(items.toSpliced(index, 1))} />}
        />
      )}
    </Rows>
  );
}

/** Edits one part of a typed value. The control that holds the whole calls `useTyped`. */
export function ValuePart(props: PartProps): ReactNode {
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
          <TypeMenu value={value} onChange={onChange} of={label.replace(/^Value of /, '')} depth={depth} />
          {props.after}
        </div>
      </div>
      {value.type !== 'plain' && value.type !== 'number' && (
        <div className="ml-1 border-l pl-2">
          <Children {...props} />
        </div>
      )}
    </div>
  );
}

/** Edits any JSON value, with no JSON to write. */
export function ValueEditor(props: FieldProps<Json> & Options): ReactNode {
  const [typed, type] = useTyped(props, typedOf, readTyped);
  return <ValuePart {...props} value={typed} onChange={type} />;
}
