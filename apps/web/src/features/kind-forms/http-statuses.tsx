import { isJsonObject, type JsonObject } from '@optree/tree';
import { type ReactNode, useRef } from 'react';
import type { FormProps } from '../../document/form.ts';
import { type NamedRow, NamedRows } from '../../fields/named-rows.tsx';
import { type Reading, readTyped, type Typed, typedOf, typedText } from '../../fields/typed.ts';
import { useTyped } from '../../fields/use-typed.ts';
import { ValuePart } from '../../fields/value-editor.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { bind } from '../form-fields/config-fields.tsx';
import { FormField } from '../form-fields/form-field.tsx';

const OUTCOMES = [
  { value: 'body', label: 'Read its body' },
  { value: 'fixed', label: 'Fixed result' },
];

function StatusRow({ label, value, onChange, nameInput, removeButton }: NamedRow): ReactNode {
  const lastResult = useRef(typedOf({}));
  const isFixed = value.type === 'object';

  function choose(outcome: string): void {
    if (isFixed) lastResult.current = value;
    onChange(outcome === 'body' ? typedText('') : lastResult.current);
  }

  return (
    <>
      <div className="flex items-start gap-1">
        {nameInput}
        <Segmented
          aria-label={`Result of ${label}`}
          className="flex-1"
          options={OUTCOMES}
          value={isFixed ? 'fixed' : 'body'}
          onChange={choose}
        />
        {removeButton}
      </div>
      {isFixed && (
        <div className="mt-0.5 ml-1 border-l pl-2">
          <ValuePart
            fixedType
            field="config.on_status"
            label={`Result of ${label}`}
            value={value}
            onChange={onChange}
          />
        </div>
      )}
    </>
  );
}

/** A blank row means that the status gives the response's body. */
function readStatuses(typed: Typed): Reading {
  const { value, problem } = readTyped(typed);
  const entries = Object.entries(value as JsonObject).map(([status, result]) => [status, result || 'body']);
  return { value: Object.fromEntries(entries), problem };
}

export function StatusesField({ form }: FormProps<'http'>): ReactNode {
  const { field, value, type } = bind(form, 'on_status');
  const onChange = (statuses: JsonObject): void => type(Object.keys(statuses).length > 0 ? statuses : undefined);
  const [typed, setTyped] = useTyped(
    { field, value: isJsonObject(value) ? value : {}, onChange },
    typedOf,
    readStatuses,
  );
  return (
    <FormField
      field={field}
      label="Expected statuses"
      hint={value && 'These do not fail the request, so an If below can branch on the result.'}
    >
      <NamedRows noun="status" namePlaceholder="404" value={typed} onChange={setTyped}>
        {(row) => <StatusRow {...row} />}
      </NamedRows>
    </FormField>
  );
}
