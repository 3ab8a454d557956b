// An operation's path is its index, joined to its parent's by `.then.` or `.else.`: `2.else.0`.
import { BRANCHES, type Branch, type Operation } from './operation.ts';

export interface Placed {
  operation: Operation;
  path: string;
}

/** Every operation with its path, parents before their branches and `then` before `else`. */
export function listOperations(operations: readonly Operation[], prefix = '', all: Placed[] = []): Placed[] {
  operations.forEach((operation, index) => {
    const path = `${prefix}${index}`;
    all.push({ operation, path });
    for (const branch of BRANCHES) listOperations(operation[branch] ?? [], `${path}.${branch}.`, all);
  });
  return all;
}

/** The operations that run on the way to `path`, ending with the one there. Empty if `path` leads nowhere. */
export function routeTo(operations: readonly Operation[], path: string): Placed[] {
  if (!/^(?:0|[1-9]\d*)(?:\.(?:then|else)\.(?:0|[1-9]\d*))*$/.test(path)) return [];
  const segments = path.split('.');
  const route: Placed[] = [];
  let [chain, prefix] = [operations, ''];
  for (let i = 0; i < segments.length; i += 2) {
    const index = Number(segments[i]);
    const reached = chain[index];
    if (!reached) return [];
    for (let at = 0; at <= index; at++) route.push({ operation: chain[at] as Operation, path: `${prefix}${at}` });
    const branch = segments[i + 1] as Branch | undefined;
    if (branch) [chain, prefix] = [reached[branch] ?? [], `${prefix}${index}.${branch}.`];
  }
  return route;
}

export function operationAt(operations: readonly Operation[], path: string): Operation | undefined {
  return routeTo(operations, path).at(-1)?.operation;
}

/** The same tree with each operation replaced. `change` sees an `if` after its branches were changed. */
export function mapOperations(
  operations: readonly Operation[],
  change: (operation: Operation) => Operation,
): Operation[] {
  return operations.map((operation) => {
    let mapped = operation;
    for (const branch of BRANCHES) {
      const chain = operation[branch];
      if (chain) mapped = { ...mapped, [branch]: mapOperations(chain, change) };
    }
    return change(mapped);
  });
}
