import type { Validation } from '@optree/client';
import { describeIssue, type Issue, isError } from '@optree/tree';
import { refusal } from './errors.ts';

export function validationOf(issues: Issue[]): Validation {
  return {
    errors: issues.filter(isError).map(describeIssue),
    warnings: issues.filter((issue) => !isError(issue)).map(describeIssue),
    issues,
  };
}

/** Returns the warnings, or throws a 400 with every error. */
export function refuseErrors(issues: Issue[]): string[] {
  if (issues.some(isError)) throw refusal('cannot_publish', issues);
  return validationOf(issues).warnings;
}
