import type { Step } from '../live/workloads.ts';

export interface GraphNode {
  id: string;
  step: Step;
  /** The node that each of its outputs leads to. */
  next: string[];
  x: number;
  y: number;
}

const PER_ROW = 8;

/** A workload's steps as the wired nodes of a flow editor. The first is `<prefix>_0`. */
export function graphOf(steps: Step[], prefix: string): GraphNode[] {
  const nodesOf = (chain: Step[], chainId: string): Omit<GraphNode, 'x' | 'y'>[] =>
    chain.flatMap((step, index) => {
      const id = `${chainId}_${index}`;
      if (step.do !== 'branch')
        return [{ id, step, next: index + 1 < chain.length ? [`${chainId}_${index + 1}`] : [] }];
      const next = [`${id}a_0`, `${id}b_0`];
      return [{ id, step, next }, ...nodesOf(step.then, `${id}a`), ...nodesOf(step.otherwise, `${id}b`)];
    });
  return nodesOf(steps, prefix).map((node, at) => ({
    ...node,
    x: 120 + 200 * (at % PER_ROW),
    y: 120 + 80 * Math.floor(at / PER_ROW),
  }));
}
