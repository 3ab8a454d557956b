import { describe, expect, it, vi } from 'vitest';
import { loopback, toLoopback } from './testing/loopback.ts';

describe('the guard', () => {
  it.each([
    ['127.0.0.1', '127.0.0.1'],
    ['2130706433', '127.0.0.1'],
    ['[::ffff:127.0.0.1]', '::ffff:7f00:1'],
    ['Shop.Example', 'shop.example'],
  ])('refuses %s without connecting', async (host, name) => {
    const { send, port, seen, allowed } = await loopback();
    allowed.clear();
    await expect(send({ url: `http://${host}:${port}/` })).rejects.toMatchObject({
      type: 'tool_config',
      message: `destination ${name} is not allowed (private/internal)`,
      hint: expect.stringMatching(`\`\\[?${name}]?:${port}\`.*Settings.*OPTREE_ALLOW_HOSTS`),
    });
    expect(seen.connections).toBe(0);
  });

  it('allows the exact host and port only', async () => {
    const [first, second] = [await loopback(), await loopback()];
    await expect(first.send({ url: `http://127.0.0.1:${second.port}` })).rejects.toThrow('not allowed');
    await expect(first.send({ url: `http://other.example:${first.port}` })).rejects.toThrow('not allowed');
  });

  it.each(['127.0.0.1', 'shop.example'])(
    'refuses %s once it leaves the list, with a socket still open',
    async (host) => {
      const { send, port, seen, allowed } = await loopback();
      const request = { url: `http://${host}:${port}/` };
      await send(request);
      allowed.clear();
      await expect(send(request)).rejects.toThrow('not allowed');
      expect(seen.requests).toHaveLength(1);
    },
  );

  it('resolves a name once for each connection, which leaves a second answer no chance', async () => {
    const lookup = vi.fn(toLoopback);
    const { send, port, seen } = await loopback(undefined, lookup);
    await send({ url: `http://shop.example:${port}/` });
    expect([lookup.mock.calls, seen.requests[0]?.headers.host]).toEqual([[['shop.example']], `shop.example:${port}`]);
  });

  it('checks the URL, whatever the Host header says', async () => {
    const { send, port } = await loopback();
    const request = { url: `http://other.example:${port}/`, headers: { Host: `shop.example:${port}` } };
    await expect(send(request)).rejects.toThrow('not allowed');
  });

  it('follows no redirect', async () => {
    const { send, seen } = await loopback((response) => response.writeHead(302, { Location: '/next' }).end());
    expect(await send()).toMatchObject({ status: 302, headers: { location: '/next' } });
    expect(seen.requests).toHaveLength(1);
  });
});

describe('a request', () => {
  it('arrives as written, with defaults for what it left out', async () => {
    const { send, port, seen } = await loopback();
    const headers = { Accept: 'a/b', 'Content-Length': '1', Connection: 'keep-alive' };
    await send({ method: 'DELETE', url: `http://u:p@127.0.0.1:${port}/%2e%2e/a b?x&x`, headers, body: 'Zoë' });
    expect(seen.requests).toMatchObject([
      {
        method: 'DELETE',
        url: '/%2e%2e/a%20b?x&x',
        body: 'Zoë',
        headers: {
          accept: 'a/b',
          authorization: 'Basic dTpw',
          'user-agent': 'Optree',
          'accept-encoding': 'gzip, deflate, br',
        },
      },
    ]);
  });

  it.each([
    [{ headers: { 'X-A': 'a\r\nX-B: b' } }, /"X-A" holds a line break/],
    [{ headers: { 'X-A': 'é' } }, /"X-A" .*non-ASCII/],
    [{ headers: { 'X A': 'a' } }, /"X A" is not a valid header name/],
    [{ headers: { 'Transfer-Encoding': 'chunked' } }, /"Transfer-Encoding" cannot be set/],
    [{ headers: { Connection: 'upgrade' } }, /"Connection" cannot be set/],
    [{ headers: { Host: 'a', host: 'b' } }, /"host" is given twice/],
    [{ method: 'GET /' }, /not a method/],
    [{ method: 'CONNECT' }, /not a method/],
  ])('is refused unsent for %j', async (request, message) => {
    const { send, seen } = await loopback();
    await expect(send(request)).rejects.toMatchObject({ type: 'tool_config', message: expect.stringMatching(message) });
    expect(seen.requests).toEqual([]);
  });

  it('reuses connections', async () => {
    const { send, seen } = await loopback();
    for (let i = 0; i < 20; i++) await send();
    expect(seen.connections).toBeLessThanOrEqual(2);
  });

  it('does not fail on a connection that the server has just closed', async () => {
    const { send, server } = await loopback();
    for (let i = 0; i < 20; i++) {
      expect((await send({ method: 'POST' })).text).toBe('ok');
      await new Promise(setImmediate);
      server.closeIdleConnections();
    }
  });
});
