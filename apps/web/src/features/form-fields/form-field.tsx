import { isError } from '@optree/tree';
import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { useFieldIssues } from '../../document/form.ts';
import { Field } from '../../ui/field.tsx';
import { Switch } from '../../ui/toggles.tsx';
import { IssueList } from './issue-list.tsx';

/** A list with no rows is one line: its label, and its Add button at the end. */
const EMPTY_LIST_IN_LINE =
  'relative [&>*>[data-rows]:has(>:only-child)]:absolute [&>*>[data-rows]:has(>:only-child)]:-top-0.5 [&>*>[data-rows]:has(>:only-child)]:-right-1.5';

type FormFieldProps = ComponentProps<typeof Field> & {
  /** The dotted field that it edits, as issues name it. */
  field: string;
};

/** A `Field` that shows its own issues, and can be found by a request for the focus. */
export function FormField({ field, className, problem, ...props }: FormFieldProps): ReactNode {
  const issues = useFieldIssues(field);
  return (
    <div data-field={field} className={clsx('min-w-0', EMPTY_LIST_IN_LINE, className)}>
      <Field
        {...props}
        problem={problem || (issues.length > 0 && <IssueList issues={issues} field={field} />)}
        severity={problem || issues.some(isError) ? 'error' : 'warning'}
      />
    </div>
  );
}

interface FlagProps {
  field: string;
  label: string;
  hint: string;
  value: unknown;
  /** Every flag is off by default, so turning one off removes it. */
  onChange(value: true | undefined): void;
}

export function Flag({ field, value, onChange, ...props }: FlagProps): ReactNode {
  return (
    <div data-field={field}>
      <Switch {...props} checked={value === true} onChange={(isOn) => onChange(isOn || undefined)} />
      <IssueList issues={useFieldIssues(field)} field={field} />
    </div>
  );
}
