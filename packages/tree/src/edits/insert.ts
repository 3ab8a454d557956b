import { KINDS } from '../kinds/index.ts';
import { LIMITS } from '../limits.ts';
import type { Operation } from '../operation.ts';
import { type Edit, locate, NOWHERE, refuse } from './chain.ts';
import { isOpen, sizeOf } from './slots.ts';

/** Joins two chains, with `rest` in the `then` of a closing `if`. Returns the terminal operation if one blocks. */
function join(added: Operation[], rest: Operation[]): Operation[] | Operation {
  const last = added.at(-1);
  if (!last || rest.length === 0 || isOpen(added)) return added.concat(rest);
  if (!KINDS[last.kind].branches) return last;
  const then = join(last.then ?? [], rest);
  return Array.isArray(then) ? added.with(-1, { ...last, then }) : then;
}

export function insertOperations(operations: Operation[], slot: string, added: Operation[]): Edit {
  const place = locate(operations, slot);
  if (!place) return NOWHERE;
  const { chain, index, prefix, depth } = place;

  const above = chain[index - 1];
  if (above && !isOpen([above])) {
    const instead = KINDS[above.kind].branches ? 'in one of its branches' : 'above it';
    return refuse(`Nothing can follow ${above.kind}. Put this ${instead}.`);
  }
  const joined = join(added, chain.slice(index));
  if (!Array.isArray(joined)) {
    return refuse(
      joined === added.at(-1)
        ? `Nothing can follow ${joined.kind}, so it goes at the end of a branch.`
        : `What follows would go into then, but nothing can follow the ${joined.kind} there.`,
    );
  }
  if (sizeOf(operations).count + sizeOf(added).count > LIMITS.operations) {
    return refuse(`That exceeds the limit of ${LIMITS.operations} operations in a tool.`);
  }
  if (depth + sizeOf(joined).depth > LIMITS.nestedIfs) {
    return refuse(`That exceeds the limit of ${LIMITS.nestedIfs} nested ifs.`);
  }
  return {
    ok: true,
    operations: place.withChain(chain.slice(0, index).concat(joined)),
    path: slot,
    paths: added.map((_, offset) => `${prefix}${index + offset}`),
    ...(index < chain.length && !isOpen(added) && { note: 'What follows goes into then.' }),
  };
}
