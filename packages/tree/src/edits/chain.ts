// An edit copies only the chains on the way to its change, so every other operation stays the same object.
import { KINDS } from '../kinds/index.ts';
import type { Branch, Operation } from '../operation.ts';

interface SuccessfulEdit {
  ok: true;
  operations: Operation[];
  /** Where the edit placed its first operation, or removed it. */
  path: string;
  /** Every operation that it placed, if it can place several. */
  paths?: string[];
  /** What it did to operations that it was not given, which the user must be told. */
  note?: string;
}

/** The new tree, or why the edit cannot be made. */
export type Edit = SuccessfulEdit | { ok: false; reason: string };

export function refuse(reason: string): Edit {
  return { ok: false, reason };
}

export const NOWHERE: Edit = refuse('That place is no longer in the tree.');

export interface Place {
  chain: Operation[];
  index: number;
  /** The path of the chain's operations without their index: `2.else.`, or empty at the top. */
  prefix: string;
  /** How many `if`s the chain is inside. */
  depth: number;
  /** The whole tree, with another chain in place of this one. */
  withChain(chain: Operation[]): Operation[];
}

/** Finds an operation's path, or a slot: the path that an operation would have if it were put there. */
export function locate(operations: Operation[], path: string): Place | undefined {
  const segments = path.split('.');
  const above: { chain: Operation[]; index: number; parent: Operation; branch: Branch }[] = [];
  let chain = operations;
  for (let at = 0; at < segments.length - 1; at += 2) {
    const [index, branch] = [Number(segments[at]), segments[at + 1] as Branch];
    const parent = chain[index];
    if (!parent || !KINDS[parent.kind].branches) return undefined;
    above.push({ chain, index, parent, branch });
    chain = parent[branch] ?? [];
  }
  const index = Number(segments.at(-1));
  if (!(index >= 0 && index <= chain.length)) return undefined;
  return {
    chain,
    index,
    prefix: path.slice(0, path.lastIndexOf('.') + 1),
    depth: above.length,
    withChain: (changed) =>
      above.reduceRight(
        (inner, step) => step.chain.with(step.index, { ...step.parent, [step.branch]: inner }),
        changed,
      ),
  };
}

export function replaceOperation(operations: Operation[], path: string, operation: Operation): Edit {
  const place = locate(operations, path);
  if (!place?.chain[place.index]) return NOWHERE;
  return { ok: true, operations: place.withChain(place.chain.with(place.index, operation)), path };
}
