// A selection is a list of paths in any order. A selected `if` includes its branches.
import { KINDS } from '../kinds/index.ts';
import { BRANCHES, type Operation } from '../operation.ts';
import type { Placed } from '../paths.ts';
import { isOpen } from './slots.ts';

export interface Split {
  /** In reading order, without those that are inside a selected `if`. */
  selected: Placed[];
  /** The tree without them. */
  rest: Operation[];
  /** The name in `rest` of each slot of the whole tree. A slot inside a selected `if` has none. */
  slotInRest: ReadonlyMap<string, string>;
}

export function split(operations: Operation[], paths: readonly string[]): Split {
  const wanted = new Set(paths);
  const selected: Placed[] = [];
  const slotInRest = new Map<string, string>();

  function restOf(chain: Operation[], prefix: string, newPrefix: string): Operation[] {
    const kept: Operation[] = [];
    const countBefore = selected.length;
    for (const [index, operation] of chain.entries()) {
      const [path, newPath] = [`${prefix}${index}`, `${newPrefix}${kept.length}`];
      slotInRest.set(path, newPath);
      if (wanted.has(path)) selected.push({ operation, path });
      else kept.push(withRestOfBranches(operation, path, newPath));
    }
    slotInRest.set(`${prefix}${chain.length}`, `${newPrefix}${kept.length}`);
    return selected.length === countBefore ? chain : kept;
  }

  function withRestOfBranches(operation: Operation, path: string, newPath: string): Operation {
    if (!KINDS[operation.kind].branches) return operation;
    let changed = operation;
    for (const branch of BRANCHES) {
      const chain = operation[branch] ?? [];
      const rest = restOf(chain, `${path}.${branch}.`, `${newPath}.${branch}.`);
      if (rest !== chain) changed = { ...changed, [branch]: rest };
    }
    return changed;
  }

  return { rest: restOf(operations, '', ''), selected, slotInRest };
}

/** The slot of `rest` that the selected operations were taken from, if they stood together in one chain. */
export function gapOf({ selected, slotInRest }: Split): string | undefined {
  const [gap, other] = new Set(selected.map(({ path }) => slotInRest.get(path)));
  return other === undefined ? gap : undefined;
}

/** The selected operations as one chain, or why they cannot be one. */
export function chainOf({ selected }: Split): Operation[] | string {
  const chain = selected.map(({ operation }) => operation);
  const early = chain.slice(0, -1).find((operation) => !isOpen([operation]));
  return early
    ? `Nothing can follow ${early.kind}, so these do not fit in one branch. Take one branch at a time.`
    : chain;
}

/** What a copy of the selection holds, or why there can be none. */
export function copyOperations(operations: Operation[], paths: readonly string[]): Operation[] | string {
  return chainOf(split(operations, paths));
}
