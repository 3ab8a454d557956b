import { compileValue, type IfDetail, type Json } from '@optree/tree';
import { COMPARISONS, quoted } from '../compare.ts';
import type { StepDefinition } from './step.ts';

export const condition: StepDefinition<'if'> = ({ left, op, right }) => {
  const [resolveLeft, resolveRight] = [compileValue(left), compileValue(right ?? null)];
  const holds = COMPARISONS[op];
  return (run, step) => {
    const detail: IfDetail = { left: null, op, right: null, branch: null };
    step.detail = detail;
    detail.left = run.resolve(resolveLeft);
    detail.right = run.resolve(resolveRight);
    const quote = (value: Json): string => quoted(run.masker, value);
    detail.branch = holds(detail.left, detail.right, quote) ? 'then' : 'else';
    return detail.branch;
  };
};
