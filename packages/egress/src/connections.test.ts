import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createSecureServer } from 'node:http2';
import { getCACertificates, setDefaultCACertificates, type TLSSocket } from 'node:tls';
import { listenOnLoopback } from '@optree/tree/testing';
import { expect, it, onTestFinished } from 'vitest';
import { Egress } from './egress.ts';
import { loopback, toLoopback } from './testing/loopback.ts';

/** A key and a self-signed certificate for `shop.example`, as one PEM text. */
function makeCertificate(): string {
  const key = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout -';
  const command = `req -x509 ${key} -days 1 -subj /CN=shop.example -addext subjectAltName=DNS:shop.example`;
  return execFileSync('openssl', command.split(' '), { encoding: 'utf8', stdio: 'pipe' });
}

it('speaks HTTP/1.1 over TLS, and only to a trusted certificate for that name', async () => {
  const pem = makeCertificate();
  const server = createSecureServer({ key: pem, cert: pem, allowHTTP1: true }, ({ httpVersion, socket }, response) => {
    response.end(`${httpVersion} ${(socket as TLSSocket).servername}`);
  });
  const { port } = await listenOnLoopback(server);
  const trusted = getCACertificates();
  onTestFinished(() => {
    setDefaultCACertificates(trusted);
    server.close();
  });
  function get(host: string) {
    const egress = new Egress({ isAllowedHost: (hostPort) => hostPort === `${host}:${port}`, lookup: toLoopback });
    const request = { method: 'GET', url: `https://${host}:${port}/`, headers: {}, body: null, timeoutMs: 20_000 };
    return egress.send(request, new AbortController().signal).finally(() => egress.close());
  }

  await expect(get('shop.example')).rejects.toThrow('its TLS certificate is self-signed');
  setDefaultCACertificates([pem.slice(pem.indexOf('-----BEGIN CERTIFICATE'))]);
  expect(await get('shop.example')).toMatchObject({ status: 200, text: '1.1 shop.example' });
  await expect(get('other.example')).rejects.toThrow('its TLS certificate is for another name');
});

it.each(['GET', 'POST', 'PUT'])('sends a %s once, though a reused connection closes under it', async (method) => {
  const used = new WeakSet();
  const { send, seen } = await loopback((response, { socket }) => {
    if (used.has(socket)) socket.destroy();
    else response.end('ok');
    used.add(socket);
  });
  await send();
  await new Promise(setImmediate);
  await expect(send({ method })).rejects.toMatchObject({ type: 'endpoint_unreachable' });
  expect([seen.connections, seen.requests.length]).toEqual([1, 2]);
  expect((await send({ method })).text).toBe('ok');
});

// Only Linux has a second IPv4 loopback address.
it.runIf(process.platform === 'linux')('does not give up on an address that is slow to connect', async () => {
  const { send, port } = await loopback(undefined, async () => {
    // The connection's answer is not seen until this is over, as if it came from far away.
    setImmediate(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600));
    return ['127.0.0.1', '127.0.0.2'].map((address) => ({ address, family: 4 }));
  });
  const second = createServer((_, response) => response.end('the second address'));
  await once(second.listen(port, '127.0.0.2'), 'listening');
  onTestFinished(() => void second.close().closeAllConnections());
  // undici loads its parser on first use.
  await send();
  expect((await send({ url: `http://shop.example:${port}/` })).text).toBe('ok');
});
