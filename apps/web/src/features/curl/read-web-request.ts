import { scriptWords } from '../shell/powershell-words.ts';
import { type CommandRequest, headerOf } from './command-request.ts';

/** Chrome lists HTTP/2's pseudo-headers among the real ones. */
const PSEUDO_HEADERS = ['authority', 'method', 'path', 'scheme'];

/** What Chrome's and Firefox's "Copy as PowerShell" give. */
export function readWebRequest(script: string): CommandRequest {
  const request: CommandRequest = { method: 'GET', url: '', headers: [], notes: [] };
  const cookies: string[] = [];
  const words = scriptWords(script).reverse();
  function next(): string {
    const word = words.pop() ?? '';
    if (/^\$\w+$/.test(word)) throw new Error(`Only PowerShell knows ${word}. Put its value in its place.`);
    return word;
  }
  for (let written = words.pop(); written !== undefined; written = words.pop()) {
    const word = written.toLowerCase();
    if (/^invoke-(?:webrequest|restmethod)$/.test(word) && request.url) {
      request.notes.push('Only the first command is imported.');
      break;
    }
    if (word === '-uri') request.url = next();
    else if (/^https?:/.test(word)) request.url = written;
    else if (word === '-method') request.method = next();
    else if (word === '-contenttype') request.headers.push(['Content-Type', next()]);
    else if (word === '-useragent' || word === '$session.useragent') request.headers.push(['User-Agent', next()]);
    else if (word === 'system.net.cookie') cookies.push(`${next()}=${next()}`);
    else if (word === '-body') {
      const body = next();
      request.body = body.endsWith('::UTF8.GetBytes') ? next() : body;
    } else if (word === '-headers') {
      while (words.length > 0 && !/^(?:-|\$session)/.test(words.at(-1) as string))
        request.headers.push([next(), next()]);
    } else if (/^-(?!usebasicparsing$|websession$)/.test(word)) {
      throw new Error(`Optree cannot import ${written}. Copy the request as cURL instead.`);
    }
  }
  if (/-Body\s+@\{/i.test(script)) throw new Error('Optree cannot import a table as the body. Write it as text.');
  request.headers = request.headers.filter(([name]) => !PSEUDO_HEADERS.includes(name));
  if (cookies.length > 0) request.headers.push(['Cookie', cookies.join('; ')]);
  if (request.body !== undefined && !headerOf(request.headers, 'content-type'))
    request.headers.push(['Content-Type', 'application/x-www-form-urlencoded']);
  return request;
}
