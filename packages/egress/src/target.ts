import { OperationError } from '@optree/tree';

export interface Target {
  protocol: string;
  /** As a `Host` header spells it. */
  host: string;
  port: number;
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
  if (!/^https?:/i.test(written)) throw new OperationError('url_not_http');
  const rest = HTTP_URL.exec(written)?.[1];
  const url = URL.parse(written);
  if (rest === undefined || !url || url.port === '0') throw new OperationError('url_invalid');

  const { protocol, host, hostname, username, password } = url;
  const port = Number(url.port || (protocol === 'https:' ? 443 : 80));
  const path = rest.replace(NOT_FOR_THE_WIRE, (run) => encodeURIComponent(run.toWellFormed()));
  return {
    protocol,
    host,
    port,
    hostname: hostname.startsWith('[') ? hostname.slice(1, -1) : hostname,
    hostPort: `${hostname}:${port}`,
    path: path.startsWith('/') ? path : `/${path}`,
    authorization: username || password ? `Basic ${btoa(percentDecode(`${username}:${password}`))}` : null,
  };
}

/** Returns one character for each byte. */
function percentDecode(text: string): string {
  return text.replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
