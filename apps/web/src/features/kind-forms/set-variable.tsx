import { type ConfigOf, type OperationOf, type Store, textForm } from '@optree/tree';
import type { ReactNode } from 'react';
import type { FormProps } from '../../document/form.ts';
import { Input } from '../../ui/input.tsx';
import { Choice, type Choices } from '../form-fields/config-fields.tsx';
import { FormField } from '../form-fields/form-field.tsx';
import { ValueField } from '../form-fields/value-field.tsx';
import { keyProblem } from '../rename/rename-key.ts';
import { RenameNote } from '../rename/rename-note.tsx';
import type { Rename } from '../rename/renamed.ts';
import { useKeyRename } from '../rename/use-key-rename.ts';
import { useRenameInput, useRenameNow } from '../rename/use-rename.ts';

const STORE_CHOICES: Choices<Store> = [
  { value: 'tooldata', label: 'tooldata', hint: 'Kept until this run ends.' },
  {
    value: 'userdata',
    label: 'userdata',
    hint: 'Kept for the whole conversation. Other tools and the host can read it.',
  },
];

export function SetVariableForm({ form }: FormProps<'set_variable'>): ReactNode {
  const renameKey = useKeyRename<OperationOf<'set_variable'>>(form.id, 0);
  const renameNow = useRenameNow();
  const withConfig = (fields: Partial<ConfigOf<'set_variable'>>): Rename =>
    renameKey((operation) => ({ ...operation, config: { ...operation.config, ...fields } }));
  const key = useRenameInput(
    textForm(form.config.key),
    () => 'config.key',
    (typed) => keyProblem(typed) ?? withConfig({ key: typed }),
  );
  return (
    <>
      <FormField field="config.key" label="Key" problem={key.problem}>
        <Input mono placeholder="order_status" {...key.input} />
      </FormField>
      <RenameNote {...key.note} />
      <ValueField form={form} name="value" label="Value" placeholder="Type {{ to insert a value" />
      <Choice
        field="config.store"
        label="Store"
        options={STORE_CHOICES}
        value={form.config.store}
        onChange={(store) => renameNow(withConfig({ store }))}
      />
    </>
  );
}
