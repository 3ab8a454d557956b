import type { ReactNode } from 'react';
import { type FormProps, useFieldIssues } from '../../document/form.ts';
import { NumberField } from '../form-fields/config-fields.tsx';
import { FixButton } from '../form-fields/fix-button.tsx';
import { issueText } from '../form-fields/issue-text.ts';
import { ScriptField } from '../script/script-field.tsx';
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
