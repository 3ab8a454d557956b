import { type Json, type JsonObject, textForm } from '@optree/tree';
import type { ReactNode } from 'react';
import { patch } from '../../../document/patch.ts';
import { ARGUMENT_TYPES, type ArgumentType, typeOfArgument, withType } from '../../../document/schema-edits.ts';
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
  return [
    Array.isArray(options) && `One of ${options.map(textForm).join(', ')}`,
    items !== undefined && `${itemType ? TYPE_LABELS[itemType] : 'Custom'} items`,
    ...Object.entries(others).map(([keyword, rule]) => `${keyword}: ${textForm(rule)}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function ArgumentDetails({
  name,
  value,
  onChange,
}: Pick<PropertyProps, 'onChange'> & { name: string; value: JsonObject }): ReactNode {
  const setOptions = (options: Json): void =>
    onChange(patch(value, { enum: (options as Json[]).length > 0 ? options : undefined }));
  return (
    <div className="mt-1 ml-1 flex flex-col gap-2 border-l pl-2">
      {typeOfArgument(value) === 'array' ? (
        <Field label="Type of its items">
          <TypeSelect value={value.items} onChange={(items) => onChange({ ...value, items })} />
        </Field>
      ) : (
        <Field
          label="Allowed values"
          hint="With none, any value of its type is allowed. Other rules go in the JSON Schema view."
        >
          <ValueEditor
            fixedType
            label={`Allowed values of ${name}`}
            value={Array.isArray(value.enum) ? value.enum : []}
            onChange={setOptions}
          />
        </Field>
      )}
    </div>
  );
}
