import { curlWords, powerShellWords } from './shell-words.ts';

/** A request as a command line spells it. */
export interface CommandRequest {
  method?: string;
  url?: string;
  headers: [name: string, value: string][];
  body?: string;
  user?: string;
  timeout?: number;
}

interface Curl extends CommandRequest {
  data: string[];
  isGet?: boolean;
}
type Option = (request: Curl, value: string) => unknown;

const header =
  (name: string): Option =>
  (request, value) =>
    request.headers.push([name, value]);

function refuseFile(value: string): string {
  if (value.startsWith('@'))
    throw new Error(`The command sends the file ${value.slice(1)}. Put its content in the command.`);
  return value;
}

function refuseUpload(): never {
  throw new Error('An HTTP request here cannot send a multipart form or a file.');
}

/** The options that take a value, under all their names. */
const OPTIONS: Record<string, Option> = {
  '-X --request': (request, method) => Object.assign(request, { method }),
  '--url': (request, url) => Object.assign(request, { url }),
  '-u --user': (request, user) => Object.assign(request, { user }),
  '-m --max-time': (request, seconds) => Object.assign(request, { timeout: Number(seconds) }),
  '-H --header': (request, line) => {
    const [, name = '', value = ''] = /^([^:;]*)[:;]?\s*(.*)$/s.exec(line) ?? [];
    // `Name:` with nothing after it takes a header away; `Name;` sends it empty.
    if (name && (value || line.endsWith(';'))) request.headers.push([name.trim(), value.trim()]);
  },
  '-b --cookie': header('Cookie'),
  '-A --user-agent': header('User-Agent'),
  '-e --referer': header('Referer'),
  '--oauth2-bearer': (request, token) => request.headers.push(['Authorization', `Bearer ${token}`]),
  '-d --data --data-ascii --data-binary': (request, data) => request.data.push(refuseFile(data)),
  '--data-raw': (request, data) => request.data.push(data),
  '--data-urlencode': (request, data) => {
    const nameEnd = refuseFile(data).indexOf('=') + 1;
    request.data.push(data.slice(0, nameEnd).replace(/^=/, '') + encodeURIComponent(data.slice(nameEnd)));
  },
  '--json': (request, data) => {
    request.data.push(refuseFile(data));
    request.headers.unshift(['Content-Type', 'application/json'], ['Accept', 'application/json']);
  },
  '-F --form --form-string -T --upload-file': refuseUpload,
  // These say how curl itself behaves.
  '-o --output -w --write-out -x --proxy -c --cookie-jar -D --dump-header -E --cert --key --cacert': () => {},
  '--connect-timeout --retry --retry-delay --max-redirs --resolve --limit-rate': () => {},
};
const OPTION_NAMED = new Map(
  Object.entries(OPTIONS).flatMap(([names, option]) => names.split(' ').map((name) => [name, option])),
);

function readCurl(command: string): CommandRequest {
  const request: Curl = { headers: [], data: [] };
  const words = curlWords(command).slice(1);
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const option = OPTION_NAMED.get(word);
    if (option) option(request, words.shift() ?? '');
    else if (/^-[^-]./.test(word)) {
      // Short options run together, as in `-sXPOST`.
      const [first, rest] = [word.slice(0, 2), word.slice(2)];
      words.unshift(first, OPTION_NAMED.has(first) ? rest : `-${rest}`);
    } else if (word === '-G' || word === '--get') request.isGet = true;
    else if (word === '-I' || word === '--head') request.method = 'HEAD';
    else if (!word.startsWith('-')) request.url ??= word;
  }
  const { data, isGet, ...rest } = request;
  if (data.length === 0) return rest;
  if (isGet) return { ...rest, url: rest.url && `${rest.url}${rest.url.includes('?') ? '&' : '?'}${data.join('&')}` };
  return { method: 'POST', ...rest, body: data.join('&') };
}

/** What Chrome's and Firefox's "Copy as PowerShell" give. */
function readPowerShell(script: string): CommandRequest {
  const request: CommandRequest = { headers: [] };
  const cookies: string[] = [];
  const words = powerShellWords(script);
  const next = (): string => words.shift() ?? '';
  while (words.length > 0) {
    const word = next().toLowerCase();
    if (word === '-uri') request.url = next();
    else if (word === '-method') request.method = next();
    else if (word === '-contenttype') request.headers.push(['Content-Type', next()]);
    else if (word === 'system.net.cookie') cookies.push(`${next()}=${next()}`);
    else if (word === '-body') {
      const body = next();
      request.body = body.endsWith('::UTF8.GetBytes') ? next() : body;
    } else if (word === '-headers') {
      while (words.length > 1 && !words[0]?.startsWith('-')) request.headers.push([next(), next()]);
    }
  }
  // Chrome lists HTTP/2's pseudo-headers among the real ones.
  request.headers = request.headers.filter(([name]) => !['authority', 'method', 'path', 'scheme'].includes(name));
  if (cookies.length > 0) request.headers.push(['Cookie', cookies.join('; ')]);
  return request;
}

export function readCommand(text: string): CommandRequest {
  const command = text.replaceAll('\r\n', '\n').trim().replace(/^\$ +/, '');
  return /^curl/i.test(command) ? readCurl(command) : readPowerShell(command);
}
