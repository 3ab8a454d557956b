import { useEffect, useState } from 'react';
import { identical } from '../fields/identical.ts';
import { confirm } from '../ui/confirm.tsx';
import type { DraftForm } from './draft-scope.tsx';

/** While there are changes that are kept nowhere, the browser asks before it reloads or closes the page. */
export function useReloadGuard(isChanged: boolean): void {
  useEffect(() => {
    if (!isChanged) return;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [isChanged]);
}

/**
 * A dialog's form is kept nowhere until it is saved, so once it has changed, a reload or Escape asks before it is lost.
 * Gives the dialog's `onEscape`.
 */
export function useDiscardGuard<Draft>(form: DraftForm<Draft>, onClose: () => void): (event: KeyboardEvent) => void {
  const [initial] = useState(form.value);
  const isChanged = form.isUnfinished || !identical(form.value, initial);
  useReloadGuard(isChanged);

  return async (event) => {
    if (!isChanged) return;
    event.preventDefault();
    const question = { title: 'Discard your changes?', description: 'They have not been saved.' };
    if (await confirm({ ...question, action: 'Discard', danger: true })) onClose();
  };
}
