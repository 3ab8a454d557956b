import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Boundary } from './boundary.tsx';
import { Button } from './button.tsx';
import { LazyDialog } from './load-overlays.tsx';

interface Question<Value> {
  title: string;
  description?: ReactNode;
  /** The last one is the main answer, and has the focus. */
  choices: readonly { value: Value; label: string; danger?: boolean }[];
}

const useAsked = create<{ dialog: ReactNode; dismiss(): void } | null>(() => null);

/** Shows a dialog until it calls `answer`. The value is `undefined` if the user cancelled. */
export function ask<Value>(render: (answer: (value?: Value) => void) => ReactNode): Promise<Value | undefined> {
  useAsked.getState()?.dismiss();
  return new Promise((resolve) => {
    function answer(value?: Value): void {
      useAsked.setState(null, true);
      resolve(value);
    }
    useAsked.setState({ dialog: render(answer), dismiss: () => answer() }, true);
  });
}

export function choose<const Value>({ choices, ...text }: Question<Value>): Promise<Value | undefined> {
  return ask((answer) => {
    const buttons = choices.map((choice) => {
      const isMain = choice === choices.at(-1);
      const variant = choice.danger ? 'danger' : isMain ? 'primary' : 'secondary';
      return (
        <Button key={choice.label} variant={variant} autoFocus={isMain} onClick={() => answer(choice.value)}>
          {choice.label}
        </Button>
      );
    });
    return <LazyDialog {...text} actions={buttons} onClose={() => answer()} />;
  });
}

export async function confirm({
  action,
  danger,
  ...text
}: Omit<Question<true>, 'choices'> & { action: string; danger?: boolean }): Promise<boolean> {
  return (await choose({ ...text, choices: [{ value: true, label: action, danger }] })) === true;
}

export function Questions(): ReactNode {
  const asked = useAsked();
  return asked && <Boundary fallback={null}>{asked.dialog}</Boundary>;
}
