import { ApiError } from '@optree/client';

const MOST_SHOWN = 10;

/** Why a request failed, one reason a line. */
export function reasonsOf(error: Error): string {
  // `fetch` rejects with a TypeError whose words differ by browser and say nothing of what to do.
  if (error instanceof TypeError) return 'The server cannot be reached. Check that it is running, then try again.';
  // The server's message is written for programs, which send their key in a header.
  if (error instanceof ApiError && error.status === 401) return 'You are no longer signed in.';
  const errors = error instanceof ApiError ? error.detail.errors : [];
  const more = errors.length > MOST_SHOWN ? [`…and ${errors.length - MOST_SHOWN} more.`] : [];
  return [...errors.slice(0, MOST_SHOWN), ...more].join('\n') || error.message;
}

/** The server's message about one field of a request, or about anything inside that field. */
export function refusalOf(error: unknown, field: string): string | undefined {
  if (!(error instanceof ApiError)) return undefined;
  return error.detail.issues.find((issue) => `${issue.field}.`.startsWith(`${field}.`))?.message;
}
