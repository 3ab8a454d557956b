import type { HttpDetail, HttpRequest, HttpResponse, Json } from '@optree/tree';
import type { RunContext } from '../run-context.ts';
import { headerValue } from './headers.ts';
import { type ParsedBody, parseBody } from './parse-body.ts';
import { noteBasicAuth, refuseStraySecrets } from './secret-hosts.ts';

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
  detail.request = {
    method,
    url,
    headers,
    body: json ?? parseBody(request.body, headerValue(headers, 'content-type')).recorded,
  };
  const basicPair = masker.isActive ? noteBasicAuth(request, masker) : '';
  if (run.restrictsSecrets) refuseStraySecrets(request, basicPair, masker);
  detail.mocked = ports.http.isMocked?.(request) ?? false;
  const response = await ports.http.send(request, signal, run.options.owner);
  run.spend(response.text.length);
  const body = parseBody(response.text, response.headers['content-type']);
  masker.hideCredentialsIn(body.value);
  detail.response = { status: response.status, headers: response.headers, body: body.recorded };
  return { response, body };
}
