import { setTimeout as sleep } from 'node:timers/promises';
import {
  type HttpMock,
  type HttpPort,
  type HttpRequest,
  type HttpResponse,
  LIMITS,
  megabytes,
  OperationError,
  textForm,
} from '@optree/tree';

/** `*` matches anything. Taking each literal piece at its first place needs no backtracking. */
function matchesGlob(pattern: string, text: string): boolean {
  const [first = '', ...pieces] = pattern.split('*');
  const last = pieces.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const piece of pieces) {
    const at = text.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return text.length - last.length >= from && text.endsWith(last);
}

function matches(mock: HttpMock, { method, url }: HttpRequest): boolean {
  if (mock.method && mock.method.toUpperCase() !== method) return false;
  return (
    matchesGlob(mock.url, url) || (!mock.url.includes('?') && matchesGlob(mock.url, url.split('?', 1)[0] as string))
  );
}

async function answer(mock: HttpMock, { timeoutMs }: HttpRequest, signal: AbortSignal): Promise<HttpResponse> {
  const delayMs = mock.delay_ms ?? 0;
  if (delayMs > 0) {
    await sleep(Math.min(delayMs, timeoutMs), undefined, { signal }).catch(() => {
      throw new OperationError('cancelled', 'The request was cancelled');
    });
  }
  if (mock.error === 'timeout' || delayMs > timeoutMs) {
    throw new OperationError('timeout', `The request timed out after ${timeoutMs}ms (mocked)`);
  }
  if (mock.error) throw new OperationError('endpoint_unreachable', 'The host could not be reached (mocked)');
  const text = textForm(mock.body);
  if (Buffer.byteLength(text) > LIMITS.responseBytes) {
    throw new OperationError('endpoint_error', `The response exceeds the limit of ${megabytes(LIMITS.responseBytes)}`);
  }
  const given = Object.entries(mock.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
  const implied =
    text === '' ? {} : { 'content-type': typeof mock.body === 'string' ? 'text/plain' : 'application/json' };
  return { status: mock.status ?? 200, headers: { ...implied, ...Object.fromEntries(given) }, text };
}

/** Answers from mocks, and passes the rest to `network`. With no network, the rest fail and no socket is opened. */
export function mockedHttp(mocks: readonly HttpMock[], network: HttpPort | null): HttpPort {
  const remaining = [...mocks];
  return {
    isMocked: (request) => remaining.some((mock) => matches(mock, request)),
    async send(request, signal, owner) {
      const index = remaining.findIndex((mock) => matches(mock, request));
      const mock = remaining[index];
      if (mock?.once) remaining.splice(index, 1);
      if (mock) return answer(mock, request, signal);
      if (network) return network.send(request, signal, owner);
      const hint = 'Add a mock for this request, or set the network to live to send it for real.';
      throw new OperationError('tool_config', `There is no mock for ${request.method} ${request.url}`, hint);
    },
  };
}
