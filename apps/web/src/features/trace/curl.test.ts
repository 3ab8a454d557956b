import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { api, runInBash, runOperation } from '../../testing/curl-and-runtime.ts';
import { curlOf } from './curl.ts';

async function expectSame({ path = '/a', ...config }) {
  const route = api.route();
  await runInBash(curlOf(await runOperation({ config: { method: 'POST', url: route.url + path, ...config } })));
  const [fromRun, fromCurl] = route.requests.map(({ headers, ...request }) => {
    const { connection, 'accept-encoding': encodings, ...rest } = headers;
    return { ...request, headers: rest };
  });
  expect(fromCurl).toEqual(fromRun);
}

test.each([
  { method: 'GET', path: '/a/../b/./é c?f[0]={1}&q=é x', headers: { Empty: '', Blank: ' ', 'user-agent': 'mine' } },
  { method: 'GET', body: { q: 1 } },
  { method: 'DELETE' },
  { method: 'PUT' },
  { body: '@not-a-file\r\n', headers: { 'Content-Length': '3' } },
  { body: { a: 'b c', d: [1] }, headers: { 'Content-Type': 'application/x-www-form-urlencoded' } },
])('curl sends what the run sent: %j', expectSame);

test('curl sends any text as the run did', () => {
  const text = fc.string({ unit: fc.constantFrom(...`'"$\`\\ \n!*~#&é@a`), minLength: 1 });
  const property = fc.asyncProperty(text, (said) =>
    expectSame({ path: `/${said}a`, headers: { 'X-Said': said.replace(/[\né]/g, '') }, body: { said } }),
  );
  return fc.assert(property, { numRuns: 20 });
});

test('spells out a HEAD, and a body that has no type', () => {
  const request = { url: 'http://shop.example/', headers: {}, body: null };
  expect(curlOf({ ...request, method: 'HEAD' })).toMatch(/^curl --head /);
  expect(curlOf({ ...request, method: 'POST', body: 'a' })).toContain("-H 'Content-Type:'");
});
