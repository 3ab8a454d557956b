import { BRANCHES, type Operation } from '../operation.ts';
import { listOperations } from '../paths.ts';

function ownText({ then, else: otherwise, ...own }: Operation): string {
  return JSON.stringify([own, then && 0, otherwise && 0]);
}

function sameItems(a: readonly Operation[], b: readonly Operation[]): boolean {
  return a.length === b.length && a.every((operation, index) => operation === b[index]);
}

/**
 * The same JSON as `next`, made of the objects of `previous` wherever they are equal, each used once. A tree that was
 * parsed afresh then looks like an edit to whatever goes by identity. An `if` whose branches changed keeps its `config`.
 */
export function shareOperations(previous: readonly Operation[], next: readonly Operation[]): Operation[] {
  const lastFirst = listOperations(previous)
    .map(({ operation }) => operation)
    .reverse();
  const unused = Map.groupBy(lastFirst, ownText);

  function share(operation: Operation): Operation {
    const old = unused.get(ownText(operation))?.pop();
    const shared = { ...operation, ...(old?.config && { config: old.config }) } as Operation;
    for (const branch of BRANCHES) {
      const chain = operation[branch];
      if (chain) shared[branch] = chain.map(share);
    }
    return old && BRANCHES.every((branch) => sameItems(old[branch] ?? [], shared[branch] ?? [])) ? old : shared;
  }
  return next.map(share);
}
