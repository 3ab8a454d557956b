import { hasVariable, variable } from '../shell/variables.ts';
import { type CommandRequest, type Header, headerOf } from './command-request.ts';
import { type Argument, curlArguments } from './curl-arguments.ts';
import { encodePair, joinData, joinForm, refuseFile } from './curl-data.ts';
import { readGlob, resolveDots, splitUrl } from './curl-url.ts';
import { decode, PERCENT } from './escapes.ts';

const DATA = ['data', 'data-ascii', 'data-binary', 'data-raw', 'data-urlencode', 'json'];
/** A run sends these whenever the operation does not set them. */
const ALWAYS_SENT = /^(?:accept|accept-encoding|user-agent|host)$/i;

class Options {
  readonly #all: readonly Argument[];

  constructor(all: readonly Argument[]) {
    this.#all = all;
  }

  named(...names: string[]): Argument[] {
    return this.#all.filter(([name]) => names.includes(name));
  }

  values(name: string): string[] {
    return this.named(name).map(([, value]) => value);
  }

  last(name: string): string | undefined {
    return this.values(name).at(-1);
  }

  has(name: string): boolean {
    return this.last(name) !== undefined;
  }
}

/** The headers of `-H`, and the lower-case names that it takes away: `Name:` removes one, and `Name;` sends it empty. */
function writtenHeaders(options: Options, notes: string[]): { headers: Header[]; removed: Set<string> } {
  const [headers, removed] = [[] as Header[], new Set<string>()];
  for (const line of options.values('header')) {
    if (line.startsWith('@')) refuseFile(line.slice(1));
    const [, name, value] = /^([^:]+):(.*)$/s.exec(line) ?? /^([^;]+);$/.exec(line) ?? [];
    if (name === undefined && hasVariable(line)) throw new Error('A variable can hold a header’s value, not its name.');
    if (name === undefined)
      notes.push('A header that is not written as Name: value is left out, as curl leaves it out.');
    else if (value?.trim() === '') removed.add(name.toLowerCase());
    else headers.push([name, value?.trim() ?? '']);
  }
  return { headers, removed };
}

/** The headers that other options stand for. */
function impliedHeaders(options: Options, contentType: string | undefined): Header[] {
  const cookies = options.values('cookie').filter(Boolean);
  for (const cookie of cookies) if (!cookie.includes('=') && !hasVariable(cookie)) refuseFile(cookie);
  const [bearer, range] = [options.last('oauth2-bearer'), options.last('range')];
  const isJson = options.has('json');
  return Object.entries({
    Authorization: bearer && `Bearer ${bearer}`,
    'User-Agent': options.last('user-agent'),
    Referer: options.last('referer')?.replace(/;auto$/, ''),
    Cookie: cookies.join('; '),
    Range: range && `bytes=${range}${/^\d+$/.test(range) ? '-' : ''}`,
    'Content-Type': isJson ? 'application/json' : contentType,
    Accept: isJson ? 'application/json' : undefined,
  }).filter((header): header is Header => Boolean(header[1]));
}

function readUrl(options: Options, dataQuery: string | undefined, notes: string[]): { url: string; userInfo?: string } {
  const [written = '', ...others] = options.values('url');
  if (others.length > 0) {
    throw new Error('The command has more than one URL. Paste one request, with quotes around each value.');
  }
  if (!written) return { url: '' };
  const literal = options.has('globoff') ? written : readGlob(written, notes);
  const { origin, userInfo, path, query } = splitUrl(literal, options.last('proto-default') ?? 'http');
  const pairs = options.values('url-query').map((pair) => (pair.startsWith('+') ? pair.slice(1) : encodePair(pair)));
  if (dataQuery !== undefined && pairs.length > 0) notes.push('--url-query is left out, as curl does beside --get.');
  const added = dataQuery ?? pairs.join('&');
  const whole = added ? `${query ?? ''}${!query || query.endsWith('&') ? '' : '&'}${added}` : query;
  const url =
    origin + (options.has('path-as-is') ? path : resolveDots(path)) + (whole === undefined ? '' : `?${whole}`);
  return { url, userInfo };
}

function readLogin(user: string | undefined, userInfo: string | undefined): CommandRequest['login'] {
  const [username, password] = (user ?? userInfo)?.split(/:(.*)/s) ?? [];
  if (username === undefined) return undefined;
  if (user === undefined) return { username: decode(username, PERCENT), password: decode(password ?? '', PERCENT) };
  if (password === undefined && hasVariable(user)) {
    throw new Error('Write the user and the password apart, as in --user "$NAME:$PASSWORD".');
  }
  // curl would ask for a missing password.
  return { username, password: password ?? variable('PASSWORD') };
}

function readBody(options: Options, headers: Header[]): { body?: string; contentType?: string } {
  const [data, form] = [options.named(...DATA), options.named('form', 'form-string')];
  if (form.length === 0) {
    if (data.length === 0 || options.has('get')) return {};
    return { body: joinData(data), contentType: 'application/x-www-form-urlencoded' };
  }
  if (data.length > 0) throw new Error('curl cannot send both --form and --data.');
  const boundary = `optree-${crypto.getRandomValues(new Uint32Array(3)).join('')}`;
  const typeHeader = headers.find(([name]) => name.toLowerCase() === 'content-type');
  if (typeHeader && typeHeader[1].toLowerCase() !== 'multipart/form-data') {
    throw new Error('Optree imports --form only as multipart/form-data. Remove the Content-Type header.');
  }
  if (typeHeader) typeHeader[1] += `; boundary=${boundary}`;
  const body = joinForm(form, boundary, options.has('form-escape'));
  return { body, contentType: `multipart/form-data; boundary=${boundary}` };
}

/** The request that curl sends for these arguments. */
export function readCurl(words: readonly string[], notes: string[]): CommandRequest {
  const options = new Options(curlArguments(words, notes));
  const { headers, removed } = writtenHeaders(options, notes);
  const { body, contentType } = readBody(options, headers);
  const data = options.named(...DATA);
  const { url, userInfo } = readUrl(options, options.has('get') && data.length > 0 ? joinData(data) : undefined, notes);

  if (options.last('user-agent') === '') removed.add('user-agent');
  for (const header of impliedHeaders(options, contentType)) {
    if (!removed.has(header[0].toLowerCase()) && headerOf(headers, header[0]) === undefined) headers.push(header);
  }
  for (const name of removed) {
    const isSent = ALWAYS_SENT.test(name) || (name === 'content-type' && body !== undefined);
    if (isSent) notes.push(`The command takes away the ${name} header, which Optree always sends.`);
  }

  const setsAuthorization = removed.has('authorization') || headerOf(headers, 'authorization') !== undefined;
  const method = options.last('request') ?? (options.has('head') ? 'HEAD' : body === undefined ? 'GET' : 'POST');
  const login = setsAuthorization ? undefined : readLogin(options.last('user'), userInfo);
  const [timeout, retries] = [Number(options.last('max-time')), Number(options.last('retry'))];
  return { method, url, headers, body, login, timeout, retries, followsRedirects: options.has('location'), notes };
}
