import type { Operation } from '@optree/tree';
import { say, set, when } from '@optree/tree/testing';

function long(size: number): Operation[] {
  return Array.from({ length: size }, (_, index) =>
    index % 2 ? say(`Shelf {{tooldata.shelf${index - 1}}} is next.`) : set(`shelf${index}`, '{{args.sku}}'),
  );
}

function fork(then: Operation[], otherwise: Operation[]): Operation[] {
  return [when('{{args.sku}}', 'eq', 'K7', then, otherwise)];
}

/** Every branch forks again. */
function wide(size: number): Operation[] {
  return size < 5 ? long(size) : fork(wide(Math.ceil((size - 1) / 2)), wide(Math.floor((size - 1) / 2)));
}

/** An `if` in each `then`, beside 15 operations. */
function deep(size: number): Operation[] {
  return size < 17 ? long(size) : fork(deep(size - 16), long(15));
}

/** Each gives a tree of exactly that many operations, which reads the argument `sku`. */
export const SHAPES: Record<string, (size: number) => Operation[]> = { long, wide, deep };
