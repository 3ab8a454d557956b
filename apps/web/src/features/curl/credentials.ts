import { LIMITS } from '@optree/tree';
import type { HttpConfig } from './request-config.ts';

export interface Credential {
  /** Where it is, in words. */
  place: string;
  value: string;
  /** A name for its secret. */
  name: string;
  /** The config, with a token in its place. */
  replace(config: HttpConfig, token: string): HttpConfig;
}

const SECRET_NAME = /authorization|cookie|api[-_]?key|token|secret|password|(?:^|[-_])(?:key|auth|sig)$/i;
const NOT_SECRET = /idempotency|page|next|cursor/i;

function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name) && !NOT_SECRET.test(name);
}

export function hostOf(url: string): string | undefined {
  return URL.parse(url)?.hostname;
}

function secretName(url: string, what: string): string {
  const labels = hostOf(url)?.split('.') ?? [];
  const site = labels.at(-2) ?? labels[0] ?? '';
  return `${/^[a-z]/.test(site) ? site : 'api'}_${what.replace(/^x-/i, '')}`.replace(/\W/g, '_').toUpperCase();
}

function inHeaders({ url, headers }: HttpConfig): Credential[] {
  return Object.entries(headers ?? {})
    .filter(([name]) => isSecretName(name))
    .map(([name, whole]) => {
      const isAuthorization = /authorization/i.test(name);
      const scheme = (isAuthorization && /^\w+ +/.exec(whole)?.[0]) || '';
      return {
        place: `${name} header`,
        value: whole.slice(scheme.length),
        name: secretName(url, isAuthorization ? 'token' : name),
        replace: (config, token) => ({ ...config, headers: { ...config.headers, [name]: scheme + token } }),
      };
    });
}

function inQuery({ url }: HttpConfig): Credential[] {
  return Array.from(url.matchAll(/([?&])([\w-]+)=([^&#]+)/g))
    .filter(([, , name = '']) => isSecretName(name))
    .map(([pair, mark, name = '']) => ({
      place: `${name} in the URL`,
      value: new URLSearchParams(pair.slice(1)).get(name) ?? '',
      name: secretName(url, name),
      replace: (config, token) => ({ ...config, url: config.url.replace(pair, () => `${mark}${name}=${token}`) }),
    }));
}

function inBody({ url, body }: HttpConfig): Credential[] {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) return [];
  return Object.entries(body).flatMap(([name, value]): Credential[] => {
    if (typeof value !== 'string' || !isSecretName(name)) return [];
    const replace: Credential['replace'] = (config, token) => ({
      ...config,
      body: { ...(config.body as typeof body), [name]: token },
    });
    return [{ place: `${name} in the body`, value, name: secretName(url, name), replace }];
  });
}

function inBasicAuth({ url, basic_auth: login }: HttpConfig): Credential[] {
  if (!login) return [];
  // Some APIs take their key as the user name, with no password.
  const part = login.password ? 'password' : 'username';
  const replace: Credential['replace'] = (config, token) => ({ ...config, basic_auth: { ...login, [part]: token } });
  return [
    { place: `Basic auth ${part}`, value: login[part], name: secretName(url, login.password ? part : 'key'), replace },
  ];
}

/** What looks like a credential in a request, each with a name that is not `taken`. */
export function findCredentials(config: HttpConfig, taken: readonly string[]): Credential[] {
  const names = new Set(taken);
  return [...inHeaders(config), ...inBasicAuth(config), ...inQuery(config), ...inBody(config)]
    .filter(({ value }) => value.length >= LIMITS.secretLength.min && !value.includes('{{'))
    .map((credential) => {
      let { name } = credential;
      for (let count = 2; names.has(name); count++) name = `${credential.name}_${count}`;
      names.add(name);
      return { ...credential, name };
    });
}
