import type { Validation } from '@optree/client';
import { describeIssue, type Issue, isError } from '@optree/tree';

/** What a `validate` route answers. */
export function validationOf(issues: Issue[]): Validation {
  return {
    errors: issues.filter(isError).map(describeIssue),
    warnings: issues.filter((issue) => !isError(issue)).map(describeIssue),
    issues,
  };
}
