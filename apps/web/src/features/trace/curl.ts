import type { HttpDetail } from '@optree/tree';
import { shellWord } from '../curl/shell-word.ts';
import { wireText } from '../recording/wire-body.ts';

/** A request as a command for a POSIX shell. */
export function curlOf(request: NonNullable<HttpDetail['request']>): string {
  const { method, url, headers } = request;
  const body = wireText(request);
  const verb = method === 'HEAD' ? ' --head' : method === 'GET' && !body ? '' : ` -X ${method}`;
  // cURL would read brackets and braces as a range of URLs.
  const lines = [`curl${verb}${/[[\]{}]/.test(url) ? ' --globoff' : ''} ${shellWord(url)}`];
  // `Name:` alone tells cURL to leave a header out.
  for (const [name, value] of Object.entries(headers))
    lines.push(`-H ${shellWord(value ? `${name}: ${value}` : `${name};`)}`);
  if (body) lines.push(`--data-raw ${shellWord(body)}`);
  return lines.join(' \\\n  ');
}
