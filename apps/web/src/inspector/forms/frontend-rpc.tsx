import type { ReactNode } from 'react';
import { LiteralField, NumberField } from '../form/config-fields.tsx';
import type { FormProps } from '../form/form.ts';
import { ValueField } from '../form/value-field.tsx';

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
