import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { LIMITS } from '@optree/tree';
import { serveForTest } from '@optree/tree/testing/serve';
import { expect, test } from 'vitest';
import { ADMIN_KEY, serve } from '../testing/server.ts';
import { BodyReader } from './body.ts';

async function upload(url: string, headers: Record<string, string | number>, body: string | Buffer) {
  const sending = request(`${url}/v1/tools`, {
    method: 'POST',
    headers: { authorization: `Bearer ${ADMIN_KEY}`, ...headers },
  });
  sending.write(body);
  const [{ statusCode }] = await once(sending, 'response');
  sending.destroy();
  return statusCode;
}

test('a body at the limit is read, and one past it is refused before it has all arrived', async () => {
  const { send, url } = await serve();
  expect((await send('POST', '/v1/tools', '{"name":"a"}'.padEnd(LIMITS.requestBytes))).status).toBe(201);
  expect(await upload(url, { 'content-length': LIMITS.requestBytes + 1 }, '{')).toBe(413);
  expect(await upload(url, { 'transfer-encoding': 'chunked' }, ' '.repeat(LIMITS.requestBytes + 1))).toBe(413);
});

test.each([
  ['{"name":', /cannot be read as JSON/],
  ['[]', /must be a JSON object/],
  ['null', /must be a JSON object/],
  [`{"json_schema":${'['.repeat(600)}${']'.repeat(600)}}`, /exceeds the limit/],
  ['{"name":"a","json_schema":{"const":12345678901234567890}}', /json_schema\.const is a number too large/],
])('unreadable body %# is a 422 that says why', async (body, message) => {
  const response = await (await serve()).send('POST', '/v1/tools', body);
  expect(response.status).toBe(422);
  expect((await response.json()).detail).toMatchObject({ errors: [expect.stringMatching(message)] });
});

test('a request with a broken Host header is refused in the usual shape', async () => {
  const [response] = await once(request((await serve()).url, { headers: { host: 'a b' } }).end(), 'response');
  expect([response.statusCode, await json(response)]).toMatchObject([400, { detail: { issues: [] } }]);
});

test('a BOM is skipped, and text that is not UTF-8 is refused rather than garbled', async () => {
  const { send, url } = await serve();
  expect((await send('POST', '/v1/tools', '\uFEFF{"name":"a"}\r\n')).status).toBe(201);
  const latin1 = Buffer.from('{"name":"b","description":"café"}', 'latin1');
  expect(await upload(url, { 'content-length': latin1.length }, latin1)).toBe(422);
});

test('a caller who left before the body was read is not waited for', async () => {
  const { server, url } = await serveForTest();
  const sending = request(url, { method: 'POST' }).on('error', () => {});
  sending.end('{}');
  const [incoming] = await once(server, 'request');
  sending.destroy();
  await new Promise((resolve) => incoming.on('close', resolve));
  await expect(new BodyReader().read(incoming, 100)).rejects.toThrow('cut short');
});
