import { type RefCallback, type RefObject, useCallback } from 'react';
import { useCanvas } from '../../canvas-state/context.tsx';

/**
 * Keeps the attributes that name a card's or a slot's path up to date, and fills `ref` too. An edit changes the path of
 * everything below it but nothing that is drawn, so the attributes are written without a render.
 */
export function usePathAttributes(
  id: string,
  ref: RefObject<HTMLElement | null>,
  attributesOf: (path: string) => Record<string, string>,
): RefCallback<HTMLElement> {
  const { document, view } = useCanvas();
  return useCallback(
    (element: HTMLElement | null) => {
      let written: string | undefined;
      function write(): void {
        const item = view.getState().layout.items.get(id);
        const path = item?.type === 'slot' ? item.slot : document.getState().records.get(id)?.path;
        if (path === undefined || path === written) return;
        written = path;
        for (const [name, value] of Object.entries(attributesOf(path))) element?.setAttribute(name, value);
      }
      ref.current = element;
      write();
      return view.subscribe(({ layout }, before) => layout !== before.layout && write());
    },
    [document, view, id, ref, attributesOf],
  );
}
