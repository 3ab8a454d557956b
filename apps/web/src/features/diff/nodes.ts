import { BRANCHES, type Operation, textForm } from '@optree/tree';
import { type Fields, operationFields } from './fields.ts';
import { longestIncreasing } from './sequences.ts';

/** An operation on one side of a comparison. */
export interface Node {
  operation: Operation;
  path: string;
  fields: Fields;
  /** Equal for operations with the same fields, whatever their branches hold. */
  key: string;
  /** Its values alone, for telling how alike two operations are. */
  text: string;
  chain: Node[];
  index: number;
  branches: Node[][];
  /** The same operation on the other side. */
  match?: Node;
}

export interface Side {
  root: Node[];
  /** Parents before their branches. */
  all: Node[];
}

export function sideOf(operations: readonly Operation[]): Side {
  const all: Node[] = [];
  function chainOf(members: readonly Operation[], prefix: string): Node[] {
    const chain: Node[] = [];
    for (const [index, operation] of members.entries()) {
      const fields = operationFields(operation);
      const key = `${operation.kind}${JSON.stringify(fields)}`;
      const text = Object.values(fields).map(textForm).join(' ');
      const node: Node = { operation, path: `${prefix}${index}`, fields, key, text, chain, index, branches: [] };
      chain.push(node);
      all.push(node);
      node.branches = BRANCHES.map((branch) => chainOf(operation[branch] ?? [], `${node.path}.${branch}.`));
    }
    return chain;
  }
  return { root: chainOf(operations, ''), all };
}

/** The nodes of the chain `after` that kept their order, chosen so that the fewest others count as moved. */
export function anchorsOf(before: readonly Node[], after: readonly Node[]): Node[] {
  return longestIncreasing(
    after.filter((node) => node.match?.chain === before),
    (node) => node.match?.index ?? 0,
  );
}

/** Calls `visit` for each branch of a matched node of the later tree, and the same branch of its match. */
export function eachBranchPair(node: Node, visit: (before: Node[], after: Node[]) => void): void {
  for (const [index, before] of node.match?.branches.entries() ?? []) visit(before, node.branches[index] ?? []);
}
