import { isJsonObject, type Json, type JsonObject, type Operation, requestDetailOf, type Step } from '@optree/tree';
import { withSample } from '../run-input/new-mock.ts';

export interface StatusFix {
  status: number;
  /** Holds `""` at each publish path, which an `exists` test reads as nothing. */
  result: JsonObject;
}

/** These statuses mean that the API did not process the request, so they cannot be treated as an answer. */
const NO_ANSWERS = [401, 403, 407, 408, 429];

/** For a request that failed on a status such as 404 or 409, the fixed result that would let the run go on. */
export function statusFixOf(step: Step, operation: Operation | undefined): StatusFix | undefined {
  if (operation?.kind !== 'http') return undefined;
  const status = requestDetailOf(step)?.response?.status ?? 0;
  if (status < 400 || status >= 500 || NO_ANSWERS.includes(status)) return undefined;
  const listed = operation.config.on_status?.[status];
  const paths = (operation.publish_fields ?? []).map(({ path }) => path.split('.'));
  const start = isJsonObject(listed) ? listed : paths.length > 0 ? {} : { status };
  const result = paths.reduce<Json>((filled, path) => withSample(filled, path, ''), start);
  return isJsonObject(result) ? { status, result } : undefined;
}
