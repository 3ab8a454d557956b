import { CodeXml } from 'lucide-react';
import type { ReactNode } from 'react';
import { JsonEditor } from '../../fields/json-editor.tsx';
import { useJsonView } from '../../fields/use-typed.ts';
import { ValueEditor } from '../../fields/value-editor.tsx';
import { IconButton } from '../../ui/button.tsx';
import { TemplateText } from '../templates/template-text.tsx';
import { useTemplateSupport } from '../templates/use-template-support.ts';
import { bind, type ConfigFieldProps } from './config-fields.tsx';
import { FormField } from './form-field.tsx';
import { PresenceButton } from './presence-button.tsx';

type ValueFieldProps<Config> = ConfigFieldProps<Config> & { optional?: boolean; placeholder?: string };

/** Any JSON value, with templates in its text. One with rows can also be written as JSON. */
export function ValueField<Config>({
  form,
  name,
  label,
  hint,
  optional,
  placeholder,
}: ValueFieldProps<Config>): ReactNode {
  const { field, value = null, type, choose } = bind(form, name);
  const { asJson, isHeld, setAsJson } = useJsonView(field);
  const templates = useTemplateSupport(field);
  const isShown = !optional || form.config[name] !== undefined;
  const hasRows = typeof value === 'object' && value !== null;
  const noun = label.toLowerCase();

  const actions = (
    <>
      {isShown && (hasRows || asJson) && (
        <IconButton
          size="sm"
          icon={CodeXml}
          label={`Edit ${noun} as JSON`}
          aria-pressed={asJson}
          disabled={isHeld}
          className="-my-0.5"
          onClick={() => setAsJson(!asJson)}
        />
      )}
      {optional && (
        <PresenceButton noun={noun} isPresent={isShown} onAdd={() => choose({})} onRemove={() => choose(undefined)} />
      )}
    </>
  );
  const editor = asJson ? (
    <JsonEditor field={field} value={value} onChange={type} extensions={templates} />
  ) : (
    <ValueEditor {...{ label, field, placeholder, value }} onChange={type} Text={TemplateText} />
  );
  return (
    <FormField field={field} label={label} hint={isShown && hint} action={actions}>
      {isShown && editor}
    </FormField>
  );
}
