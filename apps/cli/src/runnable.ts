import { checkSave, freezeTool, IssuesError } from '@optree/runtime';
import type { Issue, JsonPath, Tool } from '@optree/tree';

/** What stops a test run, as on the server. What only publishing refuses does not. */
export function checkRunnable(tool: unknown, bigIntegers: readonly JsonPath[]): Issue[] {
  const refusals = checkSave(tool, bigIntegers);
  if (refusals.length > 0) return refusals;
  try {
    freezeTool(tool as Tool);
    return [];
  } catch (error) {
    if (error instanceof IssuesError) return error.issues;
    throw error;
  }
}
