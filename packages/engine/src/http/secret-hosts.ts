import { type HttpRequest, OperationError } from '@optree/tree';
import type { Masker } from '../masking/masker.ts';
import { headerValue } from './headers.ts';

function bareHost(host: string): string {
  return host.toLowerCase().replace(/^\[(.*)\](?::\d+)?$|^([^:]*?)\.?(?::\d+)?$/, '$1$2');
}

/** `*.shop.example` covers every name under it, but not `shop.example` itself. Ports play no part. */
function hostMatches(pattern: string, hostname: string): boolean {
  const [allowed, host] = [bareHost(pattern), bareHost(hostname)];
  return allowed.startsWith('*.') ? host.endsWith(allowed.slice(1)) : host === allowed;
}

/** Teaches the masker a request's Basic credentials, and gives them decoded. */
export function noteBasicAuth(request: HttpRequest, masker: Masker): string {
  const encoded = /^\s*basic\s+(\S+)/i.exec(headerValue(request.headers, 'authorization') ?? '')?.[1];
  if (encoded === undefined) return '';
  const pair = Buffer.from(encoded, 'base64').toString();
  masker.addEncoding(pair, encoded);
  return pair;
}

/** Fails if the request would take a secret to a host that the secret does not list. */
export function refuseStraySecrets(request: HttpRequest, basicPair: string, masker: Masker): void {
  const texts = [request.url, request.body ?? '', basicPair, ...Object.entries(request.headers).flat()];
  for (const { name, hosts } of new Set(texts.flatMap((text) => masker.secretsIn(text)))) {
    if (hosts.length === 0) continue;
    // Where one address serves many sites, the Host header decides which of them gets the request.
    const destinations = [URL.parse(request.url)?.hostname ?? '', headerValue(request.headers, 'host') ?? []].flat();
    const hostname = destinations.find((host) => !hosts.some((pattern) => hostMatches(pattern, host)));
    if (hostname === undefined) continue;
    const hint = `The secret may go only to ${hosts.join(', ')}. If this host is right, add it to the secret's hosts.`;
    throw new OperationError('tool_config', `The secret ${name} is not allowed for ${hostname || 'this URL'}`, hint);
  }
}
