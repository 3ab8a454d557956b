import clsx from 'clsx';
import { createContext, type ReactNode } from 'react';

/** A disabled `fieldset` does not reach editable text, so the code editors ask this. */
export const DisabledContext = createContext(false);

/** Disables every editor inside it at once. */
export function Fieldset(props: { disabled: boolean; className?: string; children: ReactNode }): ReactNode {
  return (
    <fieldset disabled={props.disabled} className={clsx('min-w-0', props.className)}>
      <DisabledContext value={props.disabled}>{props.children}</DisabledContext>
    </fieldset>
  );
}
