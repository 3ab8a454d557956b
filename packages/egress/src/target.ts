import { OperationError } from '@optree/tree';
import { LRUCache } from 'lru-cache';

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

const HTTP_URL = /^(https?:\/\/[^/\\?#]+)([^#]*)/i;
const NOT_FOR_THE_WIRE = /[^!-~]+/g;

/** The same few come in every run. */
const origins = new LRUCache<string, Target>({ max: 100, memoMethod: parseOrigin });

function parseOrigin(text: string): Target {
  const url = URL.parse(`${text}/`);
  if (!url || url.port === '0') throw new OperationError('url_invalid');
  const { protocol, host, hostname, username, password } = url;
  const port = Number(url.port || (protocol === 'https:' ? 443 : 80));
  return {
    protocol,
    host,
    port,
    hostname: hostname.startsWith('[') ? hostname.slice(1, -1) : hostname,
    hostPort: `${hostname}:${port}`,
    path: '/',
    authorization: username || password ? `Basic ${btoa(percentDecode(`${username}:${password}`))}` : null,
  };
}

/** The host comes from `URL`, but not the path: `URL` would rebuild it, turning `%2e%2e` into a step up. */
export function parseTarget(text: string): Target {
  const written = text.trim();
  const [, origin, rest = ''] = HTTP_URL.exec(written) ?? [];
  if (!origin) throw new OperationError(/^https?:/i.test(written) ? 'url_invalid' : 'url_not_http');
  const path = rest.replace(NOT_FOR_THE_WIRE, (run) => encodeURIComponent(run.toWellFormed()));
  return { ...origins.memo(origin), path: path.startsWith('/') ? path : `/${path}` };
}

/** Returns one character for each byte. */
function percentDecode(text: string): string {
  return text.replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
