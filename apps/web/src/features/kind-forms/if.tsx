import { OPERATORS, type Operator } from '@optree/tree';
import type { ReactNode } from 'react';
import type { FormProps } from '../../document/form.ts';
import { OPERATOR_LABELS } from '../../kinds/summaries.ts';
import { Select } from '../../ui/select.tsx';
import { FormField } from '../form-fields/form-field.tsx';
import { useSetAside } from '../form-fields/use-set-aside.ts';
import { ValueField } from '../form-fields/value-field.tsx';

const NUMBERS = 'Both sides must be numbers. Anything else fails the operation.';
const EQUALITY = 'Case matters. The text "5" equals the number 5, but the text "true" is not the boolean.';

const OPERATOR_NOTES: Record<Operator, { spoken?: string; rule: string }> = {
  eq: { rule: EQUALITY },
  neq: { rule: EQUALITY },
  gt: { spoken: 'is greater than', rule: NUMBERS },
  lt: { spoken: 'is less than', rule: NUMBERS },
  gte: { spoken: 'is at least', rule: NUMBERS },
  lte: { spoken: 'is at most', rule: NUMBERS },
  exists: { rule: 'True unless the value is missing, null or empty. 0 and false exist.' },
  in: { rule: 'Compares with each item of a list, or of text with commas.' },
  contains: { rule: 'True for a list that has the item, or text that includes it.' },
};
export const OPERATOR_OPTIONS = OPERATORS.map((value) => ({
  value,
  label: OPERATOR_NOTES[value].spoken ?? OPERATOR_LABELS[value],
}));

export function IfForm({ form }: FormProps<'if'>): ReactNode {
  const { op, right } = form.config;
  const rightIf = useSetAside(form, 'right');

  function choose(next: Operator): void {
    const kept = rightIf(next !== 'exists');
    form.set({ op: next, right: kept === undefined && next !== 'exists' ? '' : kept });
  }

  return (
    <>
      <ValueField form={form} name="left" label="Value" placeholder="Type {{ to pick a value" />
      <FormField field="config.op" label="Comparison" hint={OPERATOR_NOTES[op]?.rule}>
        <Select options={OPERATOR_OPTIONS} value={op} onChange={choose} />
      </FormField>
      {(op !== 'exists' || Boolean(right)) && <ValueField form={form} name="right" label="Compare with" />}
    </>
  );
}
