import type { ErrorDetail } from '@optree/client';
import { describeIssue, type Issue, isError } from '@optree/tree';

/** A refusal, in the API's one error shape. */
export class HttpError extends Error {
  readonly status: number;
  readonly detail: ErrorDetail;

  constructor(status: number, message: string, { errors = [message], issues = [] }: Partial<ErrorDetail> = {}) {
    super(message);
    this.status = status;
    this.detail = { message, errors, issues };
  }
}

/** The message leads with the first error, so that a client that shows nothing else still names a cause. */
export function refusal(status: 400 | 422, issues: Issue[], lead = ''): HttpError {
  const errors = issues.filter(isError).map(describeIssue);
  const rest = errors.length > 1 ? ` (and ${errors.length - 1} more)` : '';
  return new HttpError(status, `${lead && `${lead} `}${errors[0]}${rest}`, { errors, issues });
}

export function notFound(what: string, reference: string): HttpError {
  return new HttpError(404, `There is no ${what} "${reference}".`);
}
