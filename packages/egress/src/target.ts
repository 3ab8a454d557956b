import { OperationError } from '@optree/tree';

export interface Target {
  origin: string;
  /** A name or an IP address, without brackets. */
  hostname: string;
  /** As the allow list spells it: lower case, with the default port filled in. */
  hostPort: string;
  /** The path and query, as they go on the wire. */
  path: string;
  /** The `Authorization` header that the URL's `user:password@` stands for. */
  authorization: string | null;
}

const HTTP_URL = /^https?:\/\/[^/\\?#]+([^#]*)/i;
const NOT_FOR_THE_WIRE = /[^!-~]+/g;

/** The host comes from `URL`, but not the path: `URL` would rebuild it, turning `%2e%2e` into a step up. */
export function parseTarget(text: string): Target {
  const written = text.trim();
  if (!/^https?:/i.test(written)) throw new OperationError('tool_config', 'URL must be http(s)');
  const rest = HTTP_URL.exec(written)?.[1];
  const url = URL.parse(written);
  if (rest === undefined || !url) throw new OperationError('tool_config', 'URL has no valid host and port');

  const { hostname, username, password } = url;
  const path = rest.replace(NOT_FOR_THE_WIRE, (run) => encodeURIComponent(run.toWellFormed()));
  return {
    origin: url.origin,
    hostname: hostname.startsWith('[') ? hostname.slice(1, -1) : hostname,
    hostPort: `${hostname}:${url.port || (url.protocol === 'https:' ? 443 : 80)}`,
    path: path.startsWith('/') ? path : `/${path}`,
    authorization: username || password ? `Basic ${btoa(percentDecode(`${username}:${password}`))}` : null,
  };
}

/** Gives one character for each byte. */
function percentDecode(text: string): string {
  return text.replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
