import { isJsonObject, type Json } from '@optree/tree';
import { type ReactNode, useRef } from 'react';
import type { FormProps } from '../../document/form.ts';
import { type NamedRow, NamedRows } from '../../fields/named-rows.tsx';
import { ValueEditor } from '../../fields/value-editor.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { bind } from '../form-fields/config-fields.tsx';
import { FormField } from '../form-fields/form-field.tsx';

const OUTCOMES = [
  { value: 'body', label: 'Read its body' },
  { value: 'fixed', label: 'Fixed result' },
];

function StatusRow({ label, value, onChange, nameInput, removeButton }: NamedRow<Json>): ReactNode {
  const lastResult = useRef<Json>({});

  function choose(outcome: string): void {
    if (isJsonObject(value)) lastResult.current = value;
    onChange(outcome === 'body' ? 'body' : lastResult.current);
  }

  return (
    <>
      <div className="flex items-start gap-1">
        {nameInput}
        <Segmented
          aria-label={`Result of ${label}`}
          className="flex-1"
          options={OUTCOMES}
          value={isJsonObject(value) ? 'fixed' : 'body'}
          onChange={choose}
        />
        {removeButton}
      </div>
      {isJsonObject(value) && (
        <div className="mt-0.5 ml-1 border-l pl-2">
          <ValueEditor fixedType label={`Result of ${label}`} value={value} onChange={onChange} />
        </div>
      )}
    </>
  );
}

export function StatusesField({ form }: FormProps<'http'>): ReactNode {
  const { field, value, type } = bind(form, 'on_status');
  return (
    <FormField
      field={field}
      label="Expected statuses"
      hint={value && 'These do not fail the request, so an If below can branch on the result.'}
    >
      <NamedRows<Json>
        noun="status"
        namePlaceholder="404"
        blank="body"
        value={isJsonObject(value) ? value : {}}
        onChange={(statuses) => type(Object.keys(statuses).length > 0 ? statuses : undefined)}
      >
        {(row) => <StatusRow {...row} />}
      </NamedRows>
    </FormField>
  );
}
