import { isJsonObject, type Json, jsonEqual, OperationError, type Operator, textForm } from '@optree/tree';
import type { Masker } from './masking/masker.ts';

const QUOTED_LENGTH = 200;
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d+))?$/;

function equals(left: Json, right: Json): boolean {
  if (typeof left === 'number' && typeof right === 'string') return `${left}` === right;
  if (typeof left === 'string' && typeof right === 'number') return left === `${right}`;
  return jsonEqual(left, right);
}

function isNumeric(value: Json): value is number | string {
  return typeof value === 'number' || (typeof value === 'string' && DECIMAL.test(value));
}

/** Two 64-bit ids can round to the same double, so a tie is settled on the digits. */
function orderOfDigits(left: number | string, right: number | string): number {
  const [a, b] = [left, right].map((value) => DECIMAL.exec(`${value}`));
  if (!a || !b) return 0;
  const width = Math.max(a[0].length, b[0].length);
  const [x, y] = [a, b].map(
    ([, , whole = '', fraction = '']) => whole.padStart(width, '0') + fraction.padEnd(width, '0'),
  );
  if (x === y) return 0;
  return (x as string) > (y as string) === (a[1] !== '-') ? 1 : -1;
}

function order(left: Json, right: Json, quote: (value: Json) => string): number {
  if (!isNumeric(left) || !isNumeric(right)) {
    throw new OperationError('not_comparable', { left: quote(left), right: quote(right) });
  }
  const [a, b] = [Number(left), Number(right)];
  return a === b ? orderOfDigits(left, right) : a - b;
}

function exists(value: Json): boolean {
  if (Array.isArray(value)) return value.length > 0;
  return isJsonObject(value) ? Object.keys(value).length > 0 : value !== null && value !== '';
}

function itemsOf(list: Json): Json[] {
  if (typeof list === 'string') return list.trim() === '' ? [] : list.split(',').map((item) => item.trim());
  return Array.isArray(list) ? list : [];
}

function contains(whole: Json, part: Json): boolean {
  if (Array.isArray(whole)) return whole.some((item) => equals(item, part));
  const text = textForm(part);
  return typeof whole === 'string' && text !== '' && whole.includes(text);
}

/** A value for an error message. It is masked before it is cut, so that the cut leaves no part of a credential. */
export function quoted(masker: Masker, value: Json): string {
  return masker.text(JSON.stringify(value), QUOTED_LENGTH);
}

/** `quote` spells a value for an error message. */
export const COMPARISONS: Record<Operator, (left: Json, right: Json, quote: (value: Json) => string) => boolean> = {
  eq: equals,
  neq: (left, right) => !equals(left, right),
  gt: (left, right, quote) => order(left, right, quote) > 0,
  lt: (left, right, quote) => order(left, right, quote) < 0,
  gte: (left, right, quote) => order(left, right, quote) >= 0,
  lte: (left, right, quote) => order(left, right, quote) <= 0,
  exists,
  in: (left, right) => itemsOf(right).some((item) => equals(left, item)),
  contains,
};
