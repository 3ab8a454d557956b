import type { ReactNode } from 'react';
import { ScriptField } from '../../code/script-field.tsx';
import { NumberField } from '../form/config-fields.tsx';
import { FixButton } from '../form/fix-button.tsx';
import { type FormProps, useFieldIssues } from '../form/form.ts';
import { issueText } from '../form/issue-text.ts';
import { useNames } from '../templates/use-names.ts';

const FIELD = 'config.source_ts';

export function CodeForm({ form }: FormProps<'code'>): ReactNode {
  const issues = useFieldIssues(FIELD).map((issue) => ({ ...issue, message: issueText(issue, FIELD) }));
  const fixes = issues.flatMap((issue) => issue.fixes ?? []);
  return (
    <>
      <div data-field={FIELD} className="flex flex-col gap-1">
        <ScriptField id={form.id} issues={issues} getNames={useNames(form.id)} />
        {fixes.length > 0 && (
          <div className="flex flex-wrap gap-1.5">
            {fixes.map((fix, index) => (
              <FixButton key={index} fix={fix} />
            ))}
          </div>
        )}
      </div>
      <NumberField form={form} name="timeout" label="Timeout" unit="seconds" />
    </>
  );
}
