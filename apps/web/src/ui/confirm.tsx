import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface Question<Value> {
  title: string;
  description?: ReactNode;
  /** The last one is the main answer, and has the focus. */
  choices: readonly { value: Value; label: string; danger?: boolean }[];
}

const useQuestion = create<(Question<unknown> & { answer(value: unknown): void }) | null>(() => null);

/** Asks in a dialog. Gives the chosen value, or `undefined` if the user backs out. */
export function choose<const Value>(question: Question<Value>): Promise<Value | undefined> {
  useQuestion.getState()?.answer(undefined);
  return new Promise((resolve) => {
    function answer(value: unknown): void {
      useQuestion.setState(null, true);
      resolve(value as Value | undefined);
    }
    useQuestion.setState({ ...question, answer }, true);
  });
}

export async function confirm(
  question: Omit<Question<true>, 'choices'> & { action: string; danger?: boolean },
): Promise<boolean> {
  const choices = [{ value: true, label: question.action, danger: question.danger }];
  return (await choose({ ...question, choices })) === true;
}

export function Questions(): ReactNode {
  const question = useQuestion();
  if (!question) return null;
  const { title, description, choices, answer } = question;
  const buttons = choices.map((choice) => {
    const isMain = choice === choices.at(-1);
    const variant = choice.danger ? 'danger' : isMain ? 'primary' : 'secondary';
    return (
      <Button key={choice.label} variant={variant} autoFocus={isMain} onClick={() => answer(choice.value)}>
        {choice.label}
      </Button>
    );
  });
  return (
    <Dialog
      title={title}
      description={description}
      size={choices.length > 2 ? 'md' : 'sm'}
      onClose={() => answer(undefined)}
      footer={
        <>
          <Button variant="ghost" onClick={() => answer(undefined)}>
            Cancel
          </Button>
          {buttons}
        </>
      }
    />
  );
}
