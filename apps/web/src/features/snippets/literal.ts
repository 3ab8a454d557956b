import type { Json } from '@optree/tree';

const INLINE_WIDTH = 60;

function keyOf(key: string): string {
  // Written any other way, it would set the object's prototype.
  if (key === '__proto__') return '["__proto__"]';
  return /^[A-Za-z_]\w*$/.test(key) ? key : JSON.stringify(key);
}

/** A value as TypeScript. `indent` is that of the line on which it starts. */
export function literal(value: Json, indent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const items = Object.entries(value).map(([key, item]) => `${isList ? '' : `${keyOf(key)}: `}${literal(item, inner)}`);
  const inline = items.join(', ');
  const fits = inline.length <= INLINE_WIDTH && !inline.includes('\n');
  const body = fits ? inline : `\n${items.map((item) => `${inner}${item},\n`).join('')}${indent}`;
  if (isList) return `[${body}]`;
  return fits && inline ? `{ ${inline} }` : `{${body}}`;
}
