import type { RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';
import { serveForTest } from '@optree/tree/testing/serve';
import { expect, test } from 'vitest';
import { ApiError, listAll, Optree } from './index.ts';

async function clientOf(listener: RequestListener) {
  const { url } = await serveForTest(listener);
  return new Optree({ url: `${url}/optree/`, key: 'k' });
}

const echo = () =>
  clientOf(async (request, response) => {
    const { method, url, headers } = request;
    response.end(JSON.stringify({ line: `${method} ${url}`, headers, body: await text(request) }));
  });

test('a name or a search stays data in the URL', async () => {
  const optree = await echo();
  expect((await optree.tools.version('a/b?c', 2)).line).toBe('GET /optree/v1/tools/a%2Fb%3Fc/versions/2');
  const listed = await optree.tools.list({ q: 'a&b', status: undefined, summary: true });
  expect(listed.line).toBe('GET /optree/v1/tools?q=a%26b&summary=true');
});

test('a write carries the key, its body and its revision', async () => {
  expect(await (await echo()).tools.update('a', { silent: true }, { revision: 3 })).toMatchObject({
    headers: { authorization: 'Bearer k', 'if-match': '"3"', 'content-type': 'application/json' },
    body: '{"silent":true}',
  });
});

test('a signal aborts a call, with a query or without', async () => {
  const optree = await echo();
  const signal = AbortSignal.abort();
  const calls = [
    optree.tools.get('a', { signal }),
    optree.tools.list({}, { signal }),
    optree.tools.run('a', {}, { signal }),
  ];
  for (const { reason } of await Promise.allSettled(calls)) expect(reason.name).toBe('AbortError');
});

test("a refusal is an ApiError, a proxy's too", async () => {
  const detail = {
    code: 'name_taken',
    params: { noun: 'tool', name: 'a' },
    message: 'No.',
    errors: ['No.'],
    issues: [],
  };
  const optree = await clientOf(({ url }, response) =>
    url.endsWith('a') ? response.writeHead(409).end(JSON.stringify({ detail })) : response.writeHead(502).end('<html>'),
  );
  await expect(optree.tools.get('a')).rejects.toEqual(new ApiError(409, detail));
  await expect(optree.tools.get('b')).rejects.toMatchObject({ status: 502, message: expect.stringContaining('502') });
});

test('events arrive one by one, whatever the chunks, and leaving the loop closes the connection', async () => {
  const closed = Promise.withResolvers();
  const optree = await clientOf((_, response) => {
    response.on('close', closed.resolve);
    for (const byte of Buffer.from(':\n\nevent: effect\ndata: {"text":"é"}\n\n')) response.write(Buffer.of(byte));
  });
  for await (const event of optree.tools.invokeStream('a')) {
    expect(event).toEqual({ event: 'effect', data: { text: 'é' } });
    break;
  }
  await closed.promise;
});

test('a stream whose body ends after its last event keeps its connection', async () => {
  const open = [];
  const optree = await clientOf(({ url }, response) => {
    if (!url.endsWith('/invoke')) return void response.end('{}');
    open.push(response);
    response.write('event: run_finished\ndata: {}\n\n');
  });
  await Array.fromAsync(optree.tools.invokeStream('a'));
  // A close would have reached the server by the time that these are answered.
  for (const name of ['a', 'b']) await optree.tools.get(name);
  expect(open[0].destroyed).toBe(false);
  open[0].end();
});

test('a key is read without the space around it, and no error shows it', async () => {
  const { url } = await serveForTest(({ headers }, response) => response.end(JSON.stringify(headers)));
  expect((await new Optree({ url, key: ' k3y\r\n' }).tools.get('a')).authorization).toBe('Bearer k3y');
  await expect(new Optree({ url, key: 'k3y\nk3y' }).tools.get('a')).rejects.toThrow(
    new Error('The key holds a line break or a control character.'),
  );
});

test.each([
  ['event: run_started\ndata: {}\n\n', /closed before its last event/],
  ['event: error\ndata: {"status":503,"detail":{"message":"Down."}}\n\n', /Down/],
])('a stream that does not finish throws', async (sent, message) => {
  const optree = await clientOf((_, response) => response.end(sent));
  await expect(Array.fromAsync(optree.tools.invokeStream('a'))).rejects.toThrow(message);
});

test('listAll reads every page', async () => {
  const all = Array.from({ length: 450 }, (_, i) => i);
  const page = async ({ limit, offset }) => ({
    items: all.slice(offset, offset + limit),
    has_more: offset + limit < 450,
  });
  expect(await listAll(page)).toEqual(all);
});
