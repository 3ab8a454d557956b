// Measures the tree from its leaves up, then places it from the top down: two passes, each linear.
import { BRANCHES, type Branch, KINDS, type Operation, responds, type Tool } from '@optree/tree';
import { isOpen, sizeOf } from '@optree/tree/edits';
import type { TreeIndex } from '../../document/tree-index.ts';
import { CARD_WIDTH, cardHeight, TOOL_CARD_HEIGHT } from './card-content.ts';
import { type Item, type Layout, laneId, type Reach, type Rect, slotIdAbove, TOOL_ID } from './items.ts';
import { type Responders, silenceOf, toldAt } from './leaf-text.ts';

const LANE_GAP = 24;
export const SLOT_HEIGHT = 24;
export const EMPTY_SLOT_HEIGHT = 60;
/** A lane's label sits on the corner of its wire, at the end of the fork. */
const FORK_HEIGHT = 28;
const LABEL_HEIGHT = 20;
const LEAF_HEIGHT = 22;

/** How far a chain reaches to each side of its cards' centre line, and where the lanes of its `if` lie. */
interface Extent {
  left: number;
  right: number;
  lanes?: Record<Branch, { offset: number; extent: Extent }>;
}

interface Lane {
  chain: Operation[];
  prefix: string;
  /** The item that the lane starts at: its label, or the tool's card. */
  id: string;
  x: number;
  y: number;
  extent: Extent;
  above: string;
  reach: Reach;
  responders: Responders;
}

export interface LayoutInput extends Pick<TreeIndex, 'idAt'> {
  tool: Tool;
  /** The ids of the collapsed lanes. */
  collapsed: ReadonlySet<string>;
  hasProblem(id: string): boolean;
  /** The `y` of the tool's card. */
  top?: number;
}

const ONE_CARD: Extent = { left: CARD_WIDTH / 2, right: CARD_WIDTH / 2 };

function box(x: number, y: number, height: number): Rect {
  return { x: x - CARD_WIDTH / 2, y, width: CARD_WIDTH, height };
}

export function layOut({ tool, idAt, collapsed, hasProblem, top = 0 }: LayoutInput): Layout {
  const items = new Map<string, Item>();
  const silence = silenceOf(tool);
  let bottom = top;

  function add(item: Item): number {
    items.set(item.id, item);
    bottom = Math.max(bottom, item.y + item.height);
    return item.y + item.height;
  }

  /** Pasted JSON can leave operations after an `if`. They are drawn above its lanes, where they can be fixed. */
  function forkOf(chain: Operation[], prefix: string): { fork: Operation; path: string; id: string } | undefined {
    const index = chain.findLastIndex(({ kind }) => KINDS[kind].branches);
    const [fork, path] = [chain[index], `${prefix}${index}`];
    return fork && { fork, path, id: idAt.get(path) as string };
  }

  function measure(chain: Operation[], prefix: string): Extent {
    const found = forkOf(chain, prefix);
    if (!found) return ONE_CARD;
    const { fork, path, id } = found;
    const [then, otherwise] = BRANCHES.map((branch) =>
      collapsed.has(laneId(id, branch)) ? ONE_CARD : measure(fork[branch] ?? [], `${path}.${branch}.`),
    ) as [Extent, Extent];
    const span = then.right + LANE_GAP + otherwise.left;
    // An `if` is centred over its lanes if they are close. In a wide tree it stays near its `then` lane.
    const shift = Math.min(span / 2, 0.75 * (CARD_WIDTH + LANE_GAP));
    return {
      left: shift + then.left,
      right: span - shift + otherwise.right,
      lanes: { then: { offset: -shift, extent: then }, else: { offset: span - shift, extent: otherwise } },
    };
  }

  function place(lane: Lane): void {
    const { chain, prefix, x, extent } = lane;
    let { y, above, reach, responders } = lane;
    let from = lane.id;
    for (const [index, operation] of chain.entries()) {
      const slot = `${prefix}${index}`;
      const id = idAt.get(slot) as string;
      const wire = { from, reach: { id } };
      y = add({ type: 'slot', id: slotIdAbove(id), nodeId: id, slot, shape: 'between', ...box(x, y, SLOT_HEIGHT) });
      y = add({ type: 'card', id, above, wire, ...box(x, y, cardHeight(operation, hasProblem(id))) });
      above = id;
      from = id;
      reach = { id, passed: true };
      if (responds(operation)) responders = { count: responders.count + 1, last: operation };
    }

    const found = forkOf(chain, prefix);
    if (!found || !extent.lanes) {
      const shape = chain.length === 0 ? 'empty' : isOpen(chain) ? 'end' : 'closed';
      const rect = box(x, y, shape === 'empty' ? EMPTY_SLOT_HEIGHT : SLOT_HEIGHT);
      const nodeId = `${lane.id}.leaf`;
      const slot = `${prefix}${chain.length}`;
      y = add({
        type: 'slot',
        id: slotIdAbove(nodeId),
        nodeId,
        slot,
        shape,
        ...(shape !== 'closed' && { above }),
        ...rect,
      });
      const told = toldAt(chain.at(-1), responders, silence);
      add({ type: 'leaf', id: nodeId, told, wire: { from, reach }, ...box(x, y, LEAF_HEIGHT) });
      return;
    }

    for (const branch of BRANCHES) {
      const { offset, extent: inner } = extent.lanes[branch];
      const [id, inside] = [laneId(found.id, branch), found.fork[branch] ?? []];
      const hidden = collapsed.has(id) ? sizeOf(inside).count : 0;
      const entry = { id, x: x + offset, above, reach: { id: found.id, branch } };
      const wire = { from, reach: entry.reach };
      const rect = box(entry.x, y + FORK_HEIGHT - LABEL_HEIGHT, LABEL_HEIGHT);
      const below = add({
        type: 'lane',
        id,
        ifId: found.id,
        branch,
        hidden,
        wire,
        ...(hidden > 0 && { above }),
        ...rect,
      });
      if (hidden > 0) continue;
      place({ ...entry, chain: inside, prefix: `${found.path}.${branch}.`, y: below, extent: inner, responders });
    }
  }

  const chain = tool.operations ?? [];
  const extent = measure(chain, '');
  const y = add({ type: 'tool', id: TOOL_ID, above: null, ...box(0, top, TOOL_CARD_HEIGHT) });
  const start = { id: TOOL_ID, above: TOOL_ID, reach: { id: null }, responders: { count: 0, last: null } };
  place({ ...start, chain, prefix: '', x: 0, y, extent });
  return { items, bounds: { x: -extent.left, y: top, width: extent.left + extent.right, height: bottom - top } };
}
