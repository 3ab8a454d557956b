import { setTimeout as sleep } from 'node:timers/promises';
import {
  type HttpMock,
  type HttpPort,
  type HttpRequest,
  type HttpResponse,
  LIMITS,
  megabytes,
  mockMatches,
  OperationError,
  plural,
  textForm,
} from '@optree/tree';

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
  if (mock.error === 'unreadable') {
    throw new OperationError('endpoint_error', 'The response was too large or could not be read (mocked)');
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

function noMock({ method, url }: HttpRequest, answered: number): OperationError {
  const hint =
    answered > 0
      ? `Its mocks gave ${plural(answered, 'answer')}, once each. Add another, or let the last one repeat.`
      : 'Add a mock for this request, or set the network to live to send it for real.';
  return new OperationError('tool_config', `There is no mock for ${method} ${url}`, hint);
}

/**
 * Answers with the first mock that matches. A `once` mock then gives way to the next, so several answer in turn.
 * Other requests go to `network`. With no network they fail, and no socket is opened.
 */
export function mockedHttp(mocks: readonly HttpMock[], network: HttpPort | null): HttpPort {
  const remaining = [...mocks];
  return {
    isMocked: (request) => remaining.some((mock) => mockMatches(mock, request)),
    async send(request, signal, owner) {
      const index = remaining.findIndex((mock) => mockMatches(mock, request));
      const mock = remaining[index];
      if (mock?.once) remaining.splice(index, 1);
      if (mock) return answer(mock, request, signal);
      if (network) return network.send(request, signal, owner);
      throw noMock(request, mocks.filter((used) => mockMatches(used, request)).length);
    },
  };
}
