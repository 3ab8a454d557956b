import { checkSave, freezeTool, IssuesError } from '@optree/runtime';
import type { Issue, JsonPath, Tool } from '@optree/tree';

/** Makes the checks that a server makes before a test run. Errors that only block publishing are ignored. */
export async function checkRunnable(tool: unknown, bigIntegers: readonly JsonPath[]): Promise<Issue[]> {
  const refusals = checkSave(tool, bigIntegers);
  if (refusals.length > 0) return refusals;
  try {
    await freezeTool(tool as Tool);
    return [];
  } catch (error) {
    if (error instanceof IssuesError) return error.issues;
    throw error;
  }
}
