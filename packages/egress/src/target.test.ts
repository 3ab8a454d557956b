import { expect, it } from 'vitest';
import { parseTarget } from './target.ts';

it.each([
  ['HTTPS://Shop.Example', 'shop.example', 'shop.example:443'],
  [' http://shop.example:80/a ', 'shop.example', 'shop.example:80'],
  ['http://bücher.example:8080', 'xn--bcher-kva.example', 'xn--bcher-kva.example:8080'],
  ['http://[0:0::1]:81', '::1', '[::1]:81'],
  ['http://0x7f.1/', '127.0.0.1', '127.0.0.1:80'],
  ['http://2130706433/', '127.0.0.1', '127.0.0.1:80'],
  ['http://a.example@b.example/', 'b.example', 'b.example:80'],
  ['http://a.example\\@b.example/', 'a.example', 'a.example:80'],
])('finds the host of %s', (url, hostname, hostPort) => {
  expect(parseTarget(url)).toMatchObject({ hostname, hostPort });
});

it.each([
  ['', '/'],
  ['?a', '/?a'],
  ['/a/%2e%2e/b%2Fc?x&y=1&y=%7e+[2]#top', '/a/%2e%2e/b%2Fc?x&y=1&y=%7e+[2]'],
  ['/caf é?q=😀\r\nb', '/caf%20%C3%A9?q=%F0%9F%98%80%0D%0Ab'],
  ['/\ud800', '/%EF%BF%BD'],
])('sends the path %j as %s', (written, path) => {
  expect(parseTarget(`https://shop.example${written}`).path).toBe(path);
});

it.each(['file:///etc/hosts', 'ftp://shop.example', 'shop.example/a', '/a', ''])(
  'refuses the scheme of "%s"',
  (url) => {
    expect(() => parseTarget(url)).toThrow('URL must be http(s)');
  },
);

it.each(['http://', 'http:///a', 'http:a', 'http://a b/', 'http://a:99999'])('refuses the host of %s', (url) => {
  expect(() => parseTarget(url)).toThrow('no valid host');
});

it('turns a user and password into Basic authentication', () => {
  const expected = `Basic ${Buffer.from('zoë:p@ss%').toString('base64')}`;
  expect(parseTarget('https://zoë:p%40ss%@shop.example').authorization).toBe(expected);
});

it('refuses port 0, which Node would take for the default port', () => {
  expect(() => parseTarget('http://shop.example:0/')).toThrow('no valid host and port');
});
