import { isIP } from 'node:net';
import { HEADER_NAME, type HttpRequest, OperationError } from '@optree/tree';
import type { Target } from './target.ts';

const HEADER_VALUE = /^[\t -~]*$/;

/** These describe the connection, which is shared between requests. */
const HOP_BY_HOP = new Set([
  'connection',
  'expect',
  'keep-alive',
  'proxy-connection',
  'te',
  'trailer',
  'transfer-encoding',
  'upgrade',
]);

const DEFAULTS = [
  ['user-agent', 'Optree'],
  ['accept', '*/*'],
  ['accept-encoding', 'gzip, deflate, br'],
  ['connection', 'keep-alive'],
] as const;

const EXPECTS_BODY = new Set(['POST', 'PUT', 'PATCH']);

function checkMethod(method: string): void {
  // A method is spelled from the same characters as a header's name.
  if (!HEADER_NAME.test(method) || method.toUpperCase() === 'CONNECT') {
    throw new OperationError('method_invalid', { method });
  }
}

/** The name to ask for in TLS, which an IP address lacks. */
export function servernameOf(hostname: string): string {
  return isIP(hostname) ? '' : hostname;
}

/** The headers to send, as names and values in turn, and the name to ask for in TLS. */
export function requestHead(
  { method, headers, body }: HttpRequest,
  target: Target,
): { headers: string[]; servername: string } {
  checkMethod(method);
  const wire = ['host', target.host];
  const given = new Set<string>();
  let name = target.hostname;
  for (const [written, value] of Object.entries(headers)) {
    const key = written.toLowerCase();
    // A request copied from a browser has both headers. The client counts the length, and keep-alive is the default.
    if (key === 'content-length' || (key === 'connection' && /^keep-alive$/i.test(value))) continue;
    const problem = key === 'host' && given.has(key) ? 'is given twice' : headerProblem(key, value);
    if (problem) throw new OperationError('header_invalid', { name: written, rule: problem });
    given.add(key);
    if (key === 'host') [wire[1], name] = [value, value.replace(/^\[|\]?(?::\d+)?$/g, '')];
    else wire.push(written, value);
  }
  for (const [key, value] of DEFAULTS) if (!given.has(key)) wire.push(key, value);
  if (target.authorization && !given.has('authorization')) wire.push('authorization', target.authorization);
  if (body || EXPECTS_BODY.has(method)) wire.push('content-length', `${Buffer.byteLength(body ?? '')}`);
  return { headers: wire, servername: servernameOf(name) };
}

function headerProblem(key: string, value: string): string | null {
  if (!HEADER_NAME.test(key)) return 'is not a valid header name';
  if (!HEADER_VALUE.test(value)) return 'holds a line break, a control character or a non-ASCII character';
  if (HOP_BY_HOP.has(key) && !(key === 'connection' && /^close$/i.test(value))) {
    return 'cannot be set: it belongs to the connection, not the request';
  }
  return null;
}
