import type { Json, JsonPath } from '@optree/tree';

/** A longer string is cut to one line until its row is opened. */
const LONG_TEXT = 60;
/** How many rows show before the reader opens anything. */
const FIRST_ROWS = 80;

export interface Row {
  parent: Row | null;
  /** `null` for a value that is alone in its tree. */
  key: string | number | null;
  value: Json;
  depth: number;
  /** `undefined` for a row with nothing to open. */
  isOpen: boolean | undefined;
}

function entriesOf(value: Json): Iterable<[string | number, Json]> {
  if (typeof value !== 'object' || value === null) return [];
  return Array.isArray(value) ? value.entries() : Object.entries(value);
}

export function sizeOf(value: Json): number {
  if (typeof value !== 'object' || value === null) return 0;
  return Array.isArray(value) ? value.length : Object.keys(value).length;
}

function canOpen(value: Json): boolean {
  return typeof value === 'string' ? value.length > LONG_TEXT || value.includes('\n') : sizeOf(value) > 0;
}

export function pathOf(row: Row): JsonPath {
  const above = row.parent ? pathOf(row.parent) : [];
  return row.key === null ? above : [...above, row.key];
}

function idWithin(parentId: string, key: Row['key']): string {
  return `${parentId}/${JSON.stringify(key)}`;
}

export function idOf(row: Row): string {
  return idWithin(row.parent ? idOf(row.parent) : '', row.key);
}

/** The ids of the rows that start open: the shallowest ones, for as long as they fit. */
export function openAtFirst(root: Json): Set<string> {
  const open = new Set([idWithin('', null)]);
  const queue: [string, Json][] = [['', root]];
  let count = sizeOf(root);
  for (const [id, value] of queue) {
    for (const [key, child] of entriesOf(value)) {
      if (count >= FIRST_ROWS) return open;
      const size = sizeOf(child);
      if (size === 0 || count + size > FIRST_ROWS) continue;
      count += size;
      open.add(idWithin(id, key));
      queue.push([idWithin(id, key), child]);
    }
  }
  return open;
}

/** The rows that show, in order. Nothing under a closed row is visited. */
export function listRows(root: Json, open: ReadonlySet<string>): Row[] {
  const rows: Row[] = [];
  function add(parent: Row | null, parentId: string, key: Row['key'], value: Json): void {
    const id = canOpen(value) ? idWithin(parentId, key) : '';
    const row = { parent, key, value, depth: parent ? parent.depth + 1 : 0, isOpen: id ? open.has(id) : undefined };
    rows.push(row);
    if (row.isOpen) for (const [childKey, child] of entriesOf(value)) add(row, id, childKey, child);
  }
  if (sizeOf(root) === 0) add(null, '', null, root);
  for (const [key, child] of entriesOf(root)) add(null, '', key, child);
  return rows;
}
