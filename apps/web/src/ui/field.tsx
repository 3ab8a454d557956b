import clsx from 'clsx';
import { createContext, type ReactNode, use, useId } from 'react';

interface ControlProps {
  id?: string;
  'aria-labelledby'?: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
}

const ControlContext = createContext<ControlProps>({});

/** What ties a control to the `Field` around it. A control with a label of its own is one of several there. */
export function useFieldControl(ownLabel?: string): ControlProps {
  const control = use(ControlContext);
  return ownLabel ? {} : control;
}

interface FieldProps {
  label: string;
  hint?: ReactNode;
  unit?: string;
  problem?: ReactNode;
  severity?: 'error' | 'warning';
  /** Shown at the end of the label's row. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Field({
  label,
  hint,
  unit,
  problem,
  severity = 'error',
  action,
  className,
  children,
}: FieldProps): ReactNode {
  const id = useId();
  const note = problem || hint;
  const control: ControlProps = {
    id,
    'aria-labelledby': `${id}-label`,
    'aria-describedby': note ? `${id}-note` : undefined,
    'aria-invalid': Boolean(problem) && severity === 'error',
  };
  const problemColor = severity === 'error' ? 'text-danger' : 'text-warning';
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1', className)}>
      <div className="flex min-h-5 items-center gap-1.5 text-xs">
        <label id={`${id}-label`} htmlFor={id} className="font-medium text-muted">
          {label}
        </label>
        {unit && <span className="text-faint">{unit}</span>}
        {action && <div className="ml-auto flex items-center gap-1">{action}</div>}
      </div>
      <ControlContext value={control}>{children}</ControlContext>
      {note && (
        <div id={`${id}-note`} className={clsx('text-xs wrap-anywhere', problem ? problemColor : 'text-faint')}>
          {note}
        </div>
      )}
    </div>
  );
}
