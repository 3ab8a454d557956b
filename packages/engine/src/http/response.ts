import { type ConfigOf, type HttpResponse, type Json, LIMITS, OperationError } from '@optree/tree';
import type { ParsedBody } from './parse-body.ts';

function refuseStatus({ status, headers }: HttpResponse): never {
  const failed = `HTTP request failed with status ${status}`;
  if (status < 400) {
    const hint = 'Redirects are never followed. Call the final URL.';
    throw new OperationError(
      'endpoint_error',
      headers.location ? `${failed}: it redirects to ${headers.location}` : failed,
      hint,
    );
  }
  if (status === 401 || status === 403)
    throw new OperationError('endpoint_error', failed, 'Check the credentials that the request sends.');
  const hint =
    status < 500
      ? `If ${status} is an answer that you expect, list it in on_status and branch on the result.`
      : undefined;
  throw new OperationError('endpoint_error', failed, hint);
}

/** The operation's result, or its failure. */
export function readResponse(response: HttpResponse, body: ParsedBody, onStatus: ConfigOf<'http'>['on_status']): Json {
  const listed = onStatus?.[response.status];
  if (listed !== undefined && listed !== 'body') return listed;
  if (listed === undefined && response.status >= 300) refuseStatus(response);
  if (body.format === 'empty') return {};
  if (body.format === 'too_deep') {
    throw new OperationError(
      'endpoint_error',
      `The response's JSON nesting exceeds the limit of ${LIMITS.jsonDepth} levels`,
    );
  }
  if (body.format !== 'unusable') return body.value;
  const contentType = response.headers['content-type'];
  const problem = `The API answered ${response.status} with a non-JSON body (${contentType ?? 'no Content-Type'})`;
  throw new OperationError(
    'endpoint_error',
    problem,
    'Check the URL, and whether the API needs an Accept: application/json header.',
  );
}
