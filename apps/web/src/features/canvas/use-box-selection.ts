import { useReactFlowStoreApi } from '@xyflow/react';
import { useEffect } from 'react';
import { overlaps } from '../canvas-layout/items.ts';
import { useCanvas } from '../canvas-state/context.tsx';

/** Selects the cards that React Flow's selection box touches. It asks the layout, since cards out of view have no node. */
export function useBoxSelection(): void {
  const { view } = useCanvas();
  const { selectionStore, viewportStore } = useReactFlowStoreApi();
  useEffect(
    () =>
      selectionStore.subscribe(({ userSelectionRect: box }, before) => {
        const { layout, selectedIds } = view.getState();
        // The inspector follows only once the box is released, so that it does not change at every card.
        if (!box) return before.userSelectionRect && view.select(selectedIds, [...selectedIds][0]);
        if (box.width + box.height === 0) return;
        const [x, y, zoom] = viewportStore.getState().transform;
        const area = {
          x: (box.x - x) / zoom,
          y: (box.y - y) / zoom,
          width: box.width / zoom,
          height: box.height / zoom,
        };
        const cards = layout.items.values().filter((item) => item.type === 'card' && overlaps(item, area));
        view.select(cards.map(({ id }) => id));
      }),
    [view, selectionStore, viewportStore],
  );
}
