// React Flow renders every node and edge whose position changes, and an edit at the top pushes the whole tree down. It is
// cheaper to move the few items above the edit up instead, and the view with them, which looks the same on screen.
import { type Layout, overlaps, type Rect } from './items.ts';

/** Moving the view has a cost of its own, so it must spare at least this many items a move. */
const LEAST_SPARED = 20;

/** Shifts a new layout up or down, so that as many as can be of the items in `area` stay where they were. */
export function anchored(next: Layout, before: Layout, area: Rect): Layout {
  const countByShift = new Map<number, number>();
  for (const old of before.items.values()) {
    const item = overlaps(old, area) && next.items.get(old.id);
    if (item && item.x === old.x) countByShift.set(old.y - item.y, (countByShift.get(old.y - item.y) ?? 0) + 1);
  }
  const [shift = 0, count = 0] = [...countByShift].sort(([, a], [, b]) => b - a)[0] ?? [];
  if (count - (countByShift.get(0) ?? 0) < LEAST_SPARED) return next;
  return {
    items: new Map(next.items.values().map((item) => [item.id, { ...item, y: item.y + shift }])),
    bounds: { ...next.bounds, y: next.bounds.y + shift },
  };
}
