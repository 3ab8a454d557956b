import {
  type ConfigOf,
  compileText,
  compileValue,
  type JsonObject,
  OperationError,
  parseTemplate,
  type Resolver,
  setOwn,
  textForm,
} from '@optree/tree';
import { emptyFilterCheck } from './filters.ts';

export type Headers = Record<string, string>;

export function headerValue(headers: Headers, lowerCaseName: string): string | undefined {
  for (const name of Object.keys(headers)) if (name.toLowerCase() === lowerCaseName) return headers[name];
  return undefined;
}

/** Keeps the name as the author spelled it. */
export function setContentType(headers: Headers, value: string): void {
  headers[Object.keys(headers).find((name) => name.toLowerCase() === 'content-type') ?? 'Content-Type'] = value;
}

function compileBasicAuth(pair: { username: string; password: string }): Resolver<string> {
  const [resolveUsername, resolvePassword] = [compileText(pair.username), compileText(pair.password)];
  return (roots, meter) => {
    const username = resolveUsername(roots, meter);
    if (username.includes(':')) throw new OperationError('username_has_colon');
    return `Basic ${Buffer.from(`${username}:${resolvePassword(roots, meter)}`).toString('base64')}`;
  };
}

/** `basic_auth` takes the place of an `Authorization` header. A repeated header is sent as one line, which HTTP reads the same. */
export function compileHeaders(
  template: ConfigOf<'http'>['headers'],
  basicAuth: { username: string; password: string } | null | undefined,
  argumentsSchema: JsonObject,
): Resolver<Headers> {
  const check = emptyFilterCheck(argumentsSchema, 'header_value_empty');
  const byName = Map.groupBy(Object.entries(template ?? {}), ([name]) => name.toLowerCase());
  const fields = Array.from(byName.values(), (entries) => ({
    name: entries[0]?.[0] as string,
    resolvers: entries.flatMap(([, texts]) => texts).map((text) => compileValue(text)),
    tokens: entries
      .flatMap(([, texts]) => [texts].flat().flatMap((text) => parseTemplate(text)))
      .filter((part) => part.type === 'token'),
  }));
  const resolveBasicAuth = basicAuth ? compileBasicAuth(basicAuth) : undefined;
  return (roots, meter) => {
    const headers: Headers = {};
    for (const { name, resolvers, tokens } of fields) {
      if (resolveBasicAuth && name.toLowerCase() === 'authorization') continue;
      check(name, tokens, roots);
      const values = resolvers.map((resolve) => resolve(roots, meter)).filter((value) => value !== null);
      if (values.length === 0) continue;
      const text = values.map(textForm).join(name.toLowerCase() === 'cookie' ? '; ' : ', ');
      if (/[^\t -~]/.test(text)) {
        throw new OperationError('header_not_ascii', { name });
      }
      setOwn(headers, name, text);
    }
    if (resolveBasicAuth) headers.Authorization = resolveBasicAuth(roots, meter);
    return headers;
  };
}
