export { type PackedRun, type Plan, packResult, type RunOutcome, unpackResult } from '@optree/engine';
export { checkSave, checkTool, schemaProblem, secretsUsedBy } from './check.ts';
export { freezeTool, IssuesError, planTool, withKeptDefaults } from './freeze.ts';
export { type LiveOptions, Runtime, type Secrets, type TestOptions } from './runtime.ts';
export { scriptFacts } from './scripts.ts';
