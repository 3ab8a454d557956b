import { randomUUID } from 'node:crypto';

const MAX_COUNT = 0xfff;
let latest = 0;
let prefix = '';
let count = 0;

/** What sorts before every id made at or after that time. */
export function idPrefixAt(epochMs: number): string {
  const hex = Math.max(0, Math.floor(epochMs)).toString(16).padStart(12, '0');
  return `${hex.slice(0, 8)}-${hex.slice(8)}`;
}

/** A version 7 UUID. Ids sort by time, also within a millisecond, and no tool's name can look like one. */
export function newId(): string {
  const now = Date.now();
  if (now > latest || count === MAX_COUNT) {
    latest = Math.max(now, latest + 1);
    prefix = idPrefixAt(latest);
    count = 0;
  } else count++;
  return `${prefix}-${(0x7000 + count).toString(16)}${randomUUID().slice(18)}`;
}

/** When an id was made, in milliseconds since the epoch. */
export function timeOfId(id: string): number {
  return Number.parseInt(id.slice(0, 8) + id.slice(9, 13), 16);
}
