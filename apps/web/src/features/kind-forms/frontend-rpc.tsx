import type { ReactNode } from 'react';
import type { FormProps } from '../../document/form.ts';
import { LiteralField, NumberField } from '../form-fields/config-fields.tsx';
import { ValueField } from '../form-fields/value-field.tsx';

export function FrontendRpcForm({ form }: FormProps<'frontend_rpc'>): ReactNode {
  return (
    <>
      <LiteralField
        form={form}
        name="method"
        label="Method"
        placeholder="read_cart"
        hint="A handler that your web page has registered. It runs only on web calls."
      />
      <ValueField form={form} name="payload" label="Payload" optional />
      <NumberField form={form} name="timeout" label="Timeout" unit="seconds" />
    </>
  );
}
