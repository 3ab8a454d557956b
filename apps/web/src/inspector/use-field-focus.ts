import { type RefObject, useEffect } from 'react';
import { useStore } from 'zustand';
import { useEditor } from '../document/editor.ts';
import { TYPED_INTO } from '../fields/rows.tsx';
import { isUnder } from './form/form.ts';

const PRESSED = '[role=radio][aria-checked=true], button:enabled';

function controlIn(field: Element): HTMLElement | null {
  return field.querySelector<HTMLElement>(TYPED_INTO) ?? field.querySelector<HTMLElement>(PRESSED);
}

/** Acts on requests to move the focus to a field inside `panel`. */
export function useFieldFocus(panel: RefObject<HTMLElement | null>, onRequest: () => void): void {
  const { fieldFocus } = useEditor();
  const request = useStore(fieldFocus);
  useEffect(() => {
    if (!request) return;
    onRequest();
    // By the next frame, the form has been drawn and a collapsed panel has opened.
    const frame = requestAnimationFrame(() => {
      const fields = [...(panel.current?.querySelectorAll<HTMLElement>('[data-field]') ?? [])];
      const field = fields.findLast(({ dataset }) => isUnder(request.field, dataset.field as string)) ?? fields[0];
      // A script's editor may still be loading, so it answers for itself.
      if (field?.querySelector('[data-script]')) return;
      if (field) controlIn(field)?.focus();
      field?.scrollIntoView({ block: 'nearest' });
      fieldFocus.setState(null, true);
    });
    return () => cancelAnimationFrame(frame);
  }, [request, fieldFocus, panel, onRequest]);
}
