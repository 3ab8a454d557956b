// What a laid-out tree is made of, in the canvas's own coordinates. The tool's card is centred on x = 0.
import type { Branch } from '@optree/tree';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A run reached a place if it started operation `id`, finished it too if `passed`, and took `branch` if given. */
export interface Reach {
  id: string | null;
  passed?: true;
  branch?: Branch;
}

interface Placed extends Rect {
  id: string;
  /** Set on the items that the arrow keys stop at, to the id of the stop before. */
  above?: string | null;
  /** The wire that leads to this item. The tool's card and the slots have none. */
  wire?: Wire;
}

export interface SlotItem extends Placed {
  type: 'slot';
  /** The card or leaf right below, whose node draws this slot. */
  nodeId: string;
  /** The path that an operation put here would have. */
  slot: string;
  /** `closed` follows a terminal operation: it shows only during a drag, to say why not. */
  shape: 'between' | 'end' | 'empty' | 'closed';
}

export interface LaneItem extends Placed {
  type: 'lane';
  ifId: string;
  branch: Branch;
  /** How many operations are collapsed into it. */
  hidden: number;
}

export type Item =
  (Placed & { type: 'tool' | 'card' }) | SlotItem | LaneItem | (Placed & { type: 'leaf'; told: string });

export interface Wire {
  /** The id of the item that it starts at. */
  from: string;
  reach: Reach;
}

export interface Layout {
  /** In reading order. A card's id is its operation's. */
  items: ReadonlyMap<string, Item>;
  bounds: Rect;
}

export const TOOL_ID = 'tool';

export function laneId(ifId: string, branch: Branch): string {
  return `${ifId}.${branch}`;
}

export function slotIdAbove(nodeId: string): string {
  return `${nodeId}.slot`;
}

export function isCard(item: Item): boolean {
  return item.type === 'card' || item.type === 'tool';
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function centerOf({ x, y, width, height }: Rect): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}
