import { type RefObject, useEffect } from 'react';
import { useStore } from 'zustand';
import { useEditor } from '../../document/editor.ts';
import { isUnder } from '../../document/form.ts';
import { TYPED_INTO } from '../../fields/rows.tsx';

const CONTROLS = [TYPED_INTO, '[role=radio][aria-checked=true]', 'button:enabled'];

/** Acts on requests to move the focus to a field inside `panel`. `isReady` is whether a form is on screen. */
export function useFieldFocus(panel: RefObject<HTMLElement | null>, isReady: boolean): void {
  const { fieldFocus } = useEditor();
  const request = useStore(fieldFocus);
  useEffect(() => {
    if (!request || !isReady) return;
    const fields = [...(panel.current?.querySelectorAll<HTMLElement>('[data-field]') ?? [])];
    const field = fields.findLast(({ dataset }) => isUnder(request.field, dataset.field as string)) ?? fields[0];

    // A script's editor takes the focus itself. While it loads, its box has the focus, so keys run no canvas shortcut.
    const script = field?.querySelector<HTMLElement>('[data-script]');
    if (script) {
      if (!script.contains(document.activeElement)) script.focus();
      return;
    }
    const control = CONTROLS.map((selector) => field?.querySelector<HTMLElement>(selector)).find(Boolean);
    control?.focus();
    field?.scrollIntoView({ block: 'nearest' });
    fieldFocus.setState(null, true);
  }, [request, isReady, fieldFocus, panel]);
}
