import { HEADER_NAME, HTTP_METHODS, LIMITS, mayRetry, parseTemplate } from '@optree/tree';
import { hasVariable, VARIABLE } from '../shell/variables.ts';
import { type CommandRequest, type Header, headerOf } from './command-request.ts';

export type SendableRequest = CommandRequest & { method: (typeof HTTP_METHODS)[number] };

const MAX_TIMEOUT = 120;
/** These describe one connection, and Optree's client sets them for its own. */
const CONNECTION_HEADER =
  /^(?:connection|content-length|expect|keep-alive|proxy-connection|te|trailer|transfer-encoding)$/i;

function shown(text: string): string {
  return text.replace(VARIABLE, '$$$1').slice(0, 40);
}

function sendableHeaders(lines: readonly Header[], notes: string[]): Header[] {
  const named = new Map<string, Header>();
  for (const [name, value] of lines) {
    const key = name.toLowerCase();
    if (!HEADER_NAME.test(name)) throw new Error(`“${shown(name)}” is not a header’s name.`);
    if (key === 'upgrade')
      throw new Error('The command opens a WebSocket or another protocol. Optree sends only HTTP.');
    if (CONNECTION_HEADER.test(name)) continue;
    if (/[^\t -~]/.test(value.replace(VARIABLE, ''))) {
      notes.push(`The ${name} header is left out: Optree sends no line break or non-ASCII character in a header.`);
      continue;
    }
    const earlier = named.get(key);
    if (earlier) notes.push(`The ${earlier[0]} headers are sent as one, with their values joined.`);
    named.set(key, earlier ? [earlier[0], `${earlier[1]}${key === 'cookie' ? ';' : ','} ${value}`] : [name, value]);
  }
  return [...named.values()];
}

/** What is imported exactly, but may not do what its author expects. */
function cautions({ method, url, headers, body = '', retries }: SendableRequest): string[] {
  const found: string[] = [];
  const texts = [url, body, ...headers.map(([, value]) => value)];
  const token = texts.flatMap(parseTemplate).find(({ type }) => type !== 'text');
  if (token) found.push(`Optree reads text such as ${shown(token.raw)} as a token, and fills it in on each run.`);
  for (const name of ['If-None-Match', 'If-Modified-Since']) {
    if (method === 'GET' && (headerOf(headers, name) ?? '*') !== '*')
      found.push(`With ${name}, the API may answer 304 and no data. Remove it if a browser’s cache added it.`);
  }
  if (retries && !mayRetry({ method, headers: Object.fromEntries(headers) }, 503))
    found.push(
      `Unlike curl, Optree retries a ${method} only if it cannot have been acted on, or if it has an Idempotency-Key header.`,
    );
  if (body.startsWith('--') && body.includes('; filename="'))
    found.push('The form holds a file. Browsers leave a file’s content out of the command that they copy.');
  return found;
}

/** Refuses what an operation cannot send, and notes what it sends in another way. */
export function sendableRequest(request: CommandRequest): SendableRequest {
  const { url, timeout, retries = 0 } = request;
  if (!url) throw new Error('The command has no URL.');
  if (!/^https?:\/\/[^/?]/i.test(url) && !hasVariable(url.charAt(0)))
    throw new Error('The command’s URL must start with http:// or https://, and name a host.');
  const method = HTTP_METHODS.find((known) => known === request.method.toUpperCase());
  if (!method) {
    throw new Error(`An HTTP request here cannot be a ${shown(request.method)}. It can be ${HTTP_METHODS.join(', ')}.`);
  }
  const notes = [...request.notes];
  if (timeout && timeout > MAX_TIMEOUT) notes.push(`The timeout is cut to the limit of ${MAX_TIMEOUT} seconds.`);
  if (retries > LIMITS.retries) notes.push(`The retries are cut to the limit of ${LIMITS.retries}.`);
  const sendable = {
    ...request,
    method,
    headers: sendableHeaders(request.headers, notes),
    timeout: timeout && timeout > 0 ? Math.min(timeout, MAX_TIMEOUT) : undefined,
    retries: retries >= 1 ? Math.min(Math.floor(retries), LIMITS.retries) : undefined,
  };
  return { ...sendable, notes: [...new Set([...notes, ...cautions(sendable)])] };
}
