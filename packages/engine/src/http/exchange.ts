import {
  type HttpDetail,
  type HttpRequest,
  type HttpResponse,
  type Json,
  JsonTooDeepError,
  readJson,
} from '@optree/tree';
import type { RunContext } from '../run-context.ts';
import { noteBasicAuth, refuseStraySecrets } from './secret-hosts.ts';

export interface ParsedBody {
  /** The parsed JSON, or else the text; `null` for an empty body. */
  value: Json;
  format: 'json' | 'empty' | 'text' | 'too_deep';
}

function parseBody(text: string | null): ParsedBody {
  if (text === null || !/\S/.test(text)) return { value: null, format: 'empty' };
  try {
    return { value: readJson(text).value, format: 'json' };
  } catch (error) {
    return { value: text, format: error instanceof JsonTooDeepError ? 'too_deep' : 'text' };
  }
}

/**
 * Sends a request for an `http` operation or a script's `fetch`, and fills in `detail` as it goes.
 * `json` is the request's body as a value, where the caller has it.
 */
export async function exchange(
  run: RunContext,
  request: HttpRequest,
  detail: HttpDetail,
  signal: AbortSignal,
  json?: Json,
): Promise<{ response: HttpResponse; body: ParsedBody }> {
  const { masker, ports } = run;
  const { method, url, headers } = request;
  detail.request = { method, url, headers, body: json ?? parseBody(request.body).value };
  const basicPair = masker.isActive ? noteBasicAuth(request, masker) : '';
  if (run.restrictsSecrets) refuseStraySecrets(request, basicPair, masker);
  detail.mocked = ports.http.isMocked?.(request) ?? false;
  const response = await ports.http.send(request, signal);
  run.spend(response.text.length);
  const body = parseBody(response.text);
  masker.hideCredentialsIn(body.value);
  detail.response = { status: response.status, headers: response.headers, body: body.value };
  return { response, body };
}
