import { type Json, type JsonObject, textForm } from '@optree/tree';
import type { ReactNode } from 'react';
import { patch } from '../../../document/patch.ts';
import {
  ARGUMENT_TYPES,
  type ArgumentType,
  keywordsOf,
  typeOfArgument,
  withType,
} from '../../../document/schema-edits.ts';
import type { Typed } from '../../../fields/typed.ts';
import { Field } from '../../../ui/field.tsx';
import { Select } from '../../../ui/select.tsx';
import { editors } from '../load-editors.ts';

const ValueEditor = editors.part('ValueEditor');

const TYPE_LABELS: Record<ArgumentType, string> = {
  string: 'Text',
  number: 'Number',
  integer: 'Integer',
  boolean: 'Boolean',
  array: 'List',
  object: 'Object',
  any: 'Any',
};
const TYPES = ARGUMENT_TYPES.map((value) => ({ value, label: TYPE_LABELS[value] }));

interface PropertyProps {
  value: Json | undefined;
  onChange(property: JsonObject): void;
}

export function TypeSelect({ value, onChange, ...props }: PropertyProps & { 'aria-label'?: string }): ReactNode {
  return (
    <Select
      {...props}
      placeholder="Custom"
      options={TYPES}
      value={typeOfArgument(value)}
      onChange={(type) => onChange(withType(value, type))}
    />
  );
}

/** What an argument's row has no room for, in one line. */
export function detailsSummary({ type: _, description: __, enum: options, items, ...others }: JsonObject): string {
  const itemType = items === undefined ? undefined : typeOfArgument(items);
  const itemOptions = keywordsOf(items).enum;
  return [
    Array.isArray(options) && `One of ${options.map(textForm).join(', ')}`,
    items !== undefined && `${itemType ? TYPE_LABELS[itemType] : 'Custom'} items`,
    Array.isArray(itemOptions) && `Each one of ${itemOptions.map(textForm).join(', ')}`,
    ...Object.entries(others).map(([keyword, rule]) => `${keyword}: ${textForm(rule)}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

const BLANKS: Partial<Record<ArgumentType, Typed>> = {
  string: { type: 'plain', value: '' },
  number: { type: 'number', text: '' },
  integer: { type: 'number', text: '' },
  boolean: { type: 'plain', value: true },
  object: { type: 'object', rows: [] },
};

interface DetailsProps extends Pick<PropertyProps, 'onChange'> {
  field: string;
  name: string;
  value: JsonObject;
}

function AllowedValues({ field, name, value, onChange }: DetailsProps): ReactNode {
  const setOptions = (options: Json): void =>
    onChange(patch(value, { enum: (options as Json[]).length > 0 ? options : undefined }));
  return (
    <Field
      label="Allowed values"
      hint="With none, any value of its type is allowed. Other rules go in the JSON Schema view."
    >
      <ValueEditor
        fixedType
        field={`${field}.enum`}
        label={`Allowed values of ${name}`}
        blank={BLANKS[typeOfArgument(value) ?? 'any']}
        value={Array.isArray(value.enum) ? value.enum : []}
        onChange={setOptions}
      />
    </Field>
  );
}

export function ArgumentDetails(props: DetailsProps): ReactNode {
  const { field, name, value, onChange } = props;
  const setItems = (items: JsonObject): void => onChange({ ...value, items });
  return (
    <div className="mt-1 ml-1 flex flex-col gap-2 border-l pl-2">
      {typeOfArgument(value) === 'array' ? (
        <>
          <Field label="Type of its items">
            <TypeSelect value={value.items} onChange={setItems} />
          </Field>
          <AllowedValues field={`${field}.items`} name={name} value={keywordsOf(value.items)} onChange={setItems} />
        </>
      ) : (
        <AllowedValues {...props} />
      )}
    </div>
  );
}
