import { type ConfigOf, HTTP_METHODS, isJsonObject, type Json, readJson } from '@optree/tree';
import type { CommandRequest } from './read-command.ts';

export type HttpConfig = ConfigOf<'http'>;

/** What a browser adds by itself, and what belongs to one connection or to its cache. */
const BROWSER_HEADER =
  /^(?:sec-.*|accept-encoding|connection|content-length|host|priority|te|dnt|pragma|upgrade-insecure-requests|if-none-match|if-modified-since)$/i;
const FORM = 'application/x-www-form-urlencoded';

/** An object is easier to edit than text, so the body becomes one wherever that sends the same. */
function bodyOf(text: string, contentType: string): Json {
  if (contentType.includes(FORM)) {
    const fields = Object.fromEntries(new URLSearchParams(text));
    return `${new URLSearchParams(fields)}` === text ? fields : text;
  }
  if (!contentType.includes('json')) return text;
  try {
    const { value, bigIntegers } = readJson(text);
    return bigIntegers.length === 0 && (isJsonObject(value) || Array.isArray(value)) ? value : text;
  } catch {
    return text;
  }
}

export function requestConfig({
  method: given = 'GET',
  url,
  headers: lines,
  body,
  user,
  timeout,
}: CommandRequest): HttpConfig {
  if (!url) throw new Error('The command has no URL.');
  const method = HTTP_METHODS.find((known) => known === given.toUpperCase());
  if (!method) throw new Error(`An HTTP request here cannot be a ${given}. It can be ${HTTP_METHODS.join(', ')}.`);

  const named = new Map<string, [string, string]>();
  for (const [name, value] of lines) if (!BROWSER_HEADER.test(name)) named.set(name.toLowerCase(), [name, value]);
  if (body !== undefined && !named.has('content-type')) named.set('content-type', ['Content-Type', FORM]);

  const [, scheme = 'http://', login = user, rest] = /^(\w+:\/\/)?(?:([^/?#@]*)@)?(.*)$/s.exec(url) as RegExpExecArray;
  const [username = '', ...password] = login?.split(':') ?? [];
  const decode = login === user ? String : decodeURIComponent;
  return {
    method,
    url: `${scheme}${rest}`,
    ...(named.size > 0 && { headers: Object.fromEntries(named.values()) }),
    ...(body !== undefined && { body: bodyOf(body, named.get('content-type')?.[1].toLowerCase() ?? '') }),
    ...(login !== undefined && { basic_auth: { username: decode(username), password: decode(password.join(':')) } }),
    ...(timeout ? { timeout } : {}),
  };
}
