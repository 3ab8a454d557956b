import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { curlOf } from './curl.ts';

/** The words that a real shell hands to the command. */
function wordsOf(request) {
  const command = `curl() { printf '%s\\0' "$@"; }\n${curlOf({ headers: {}, body: null, ...request })}`;
  return execFileSync('sh', ['-c', command], { encoding: 'utf8' }).split('\0').slice(0, -1);
}

it('keeps any text as one word', () => {
  const text = fc.string({ unit: fc.constantFrom(...`'"$\`\\ \n!*~#&é@a`), minLength: 1 });
  return fc.assert(
    fc.property(text, (said) => {
      const url = `https://shop.example/${said}`;
      const words = wordsOf({ method: 'POST', url, headers: { 'X-Said': said }, body: { said } });
      expect(words).toEqual(['-X', 'POST', url, '-H', `X-Said: ${said}`, '--data-raw', JSON.stringify({ said })]);
    }),
    { numRuns: 25 },
  );
});

it('spells out what cURL would read another way', () => {
  const url = 'https://shop.example/?a[0]=1';
  expect(wordsOf({ method: 'HEAD', url, headers: { Empty: '' } })).toEqual([
    '--head',
    '--globoff',
    url,
    '-H',
    'Empty;',
  ]);
  expect(wordsOf({ method: 'GET', url: 'u', body: 'a=1' })).toEqual(['-X', 'GET', 'u', '--data-raw', 'a=1']);
});
