import { compileValue, type IfDetail, type Json } from '@optree/tree';
import { COMPARISONS } from '../compare.ts';
import type { StepDefinition } from './step.ts';

const QUOTED_LENGTH = 200;

export const condition: StepDefinition<'if'> = ({ left, op, right }) => {
  const [resolveLeft, resolveRight] = [compileValue(left), compileValue(right ?? null)];
  const holds = COMPARISONS[op];
  return (run, step) => {
    const detail: IfDetail = { left: null, op, right: null, branch: null };
    step.detail = detail;
    detail.left = run.resolve(resolveLeft);
    detail.right = run.resolve(resolveRight);
    const quote = (value: Json): string => run.masker.text(JSON.stringify(value), QUOTED_LENGTH);
    detail.branch = holds(detail.left, detail.right, quote) ? 'then' : 'else';
    return detail.branch;
  };
};
