export { schemaProblem } from './json-schema.ts';
export { type PackedRun, packResult, unpackResult } from './pack.ts';
export { type Plan, planTool } from './plan.ts';
export { type RunOutcome, runPlan } from './run.ts';
export type { RunOptions } from './run-context.ts';
