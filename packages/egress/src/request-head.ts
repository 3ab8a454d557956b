import { HEADER_NAME, OperationError } from '@optree/tree';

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
] as const;

export function checkMethod(method: string): void {
  // A method is spelled from the same characters as a header's name.
  if (!HEADER_NAME.test(method) || method.toUpperCase() === 'CONNECT') {
    throw new OperationError('tool_config', `${JSON.stringify(method)} is not a method that can be sent`);
  }
}

/** The headers to send, as names and values in turn. */
export function wireHeaders(headers: Record<string, string>, authorization: string | null): string[] {
  const wire: string[] = [];
  const given = new Set<string>();
  for (const [name, value] of Object.entries(headers)) {
    const key = name.toLowerCase();
    // A request copied from a browser carries both: the length is ours to count, and keep-alive is the default.
    if (key === 'content-length' || (key === 'connection' && /^keep-alive$/i.test(value))) continue;
    const problem = headerProblem(key, value);
    if (problem) throw new OperationError('tool_config', `header ${JSON.stringify(name)} ${problem}`);
    given.add(key);
    wire.push(name, value);
  }
  for (const [key, value] of DEFAULTS) if (!given.has(key)) wire.push(key, value);
  if (authorization && !given.has('authorization')) wire.push('authorization', authorization);
  return wire;
}

function headerProblem(key: string, value: string): string | null {
  if (!HEADER_NAME.test(key)) return 'is not a valid header name';
  if (!HEADER_VALUE.test(value)) return 'holds a line break, a control character or a non-ASCII character';
  if (HOP_BY_HOP.has(key) && !(key === 'connection' && /^close$/i.test(value))) {
    return 'cannot be set: it belongs to the connection, not the request';
  }
  return null;
}
