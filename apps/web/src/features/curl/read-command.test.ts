import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCommand } from './read-command.ts';
import { requestConfig } from './request-config.ts';

const configOf = (command: string) => requestConfig(readCommand(command));

describe('one request, as each browser and shell copies it', () => {
  const expected = {
    method: 'POST',
    url: 'https://shop.example/orders?a=1&b=x%20y',
    headers: { authorization: 'Bearer abc123', 'content-type': 'application/json', Cookie: 'sid=9f' },
    body: { note: 'it\'s "é" 100%!\n', n: 2 },
  };

  test.each([
    [
      'bash',
      String.raw`curl 'https://shop.example/orders?a=1&b=x%20y' \
  -H 'authorization: Bearer abc123' \
  -H 'content-type: application/json' \
  -b 'sid=9f' \
  -H 'sec-ch-ua: "Chromium";v="130"' \
  --data-raw $'{"note":"it\'s \\"\xe9\\" 100%\041\\n","n":2}' \
  --compressed`,
    ],
    [
      "Chrome's cmd",
      String.raw`curl ^"https://shop.example/orders?a=1^&b=x^%^20y^" ^
  -H ^"authorization: Bearer abc123^" ^
  -H ^"content-type: application/json^" ^
  -b ^"sid=9f^" ^
  -H ^"sec-ch-ua: ^\^"Chromium^\^";v=^\^"130^\^"^" ^
  --data-raw ^"^{^\^"note^\^":^\^"it's ^\^\^\^"é^\^\^\^" 100^%^!^\^\n^\^",^\^"n^\^":2^}^"`,
    ],
    [
      'cmd with plain quotes',
      String.raw`curl.exe "https://shop.example/orders?a=1&b=x%20y" ^
  -X POST -H "authorization: Bearer abc123" -H "content-type: application/json" -H "Cookie: sid=9f" ^
  --data-raw "{""note"":""it's \\""é\\"" 100%!\\n"",""n"":2}"`,
    ],
    [
      'PowerShell',
      [
        '$session = New-Object Microsoft.PowerShell.Commands.WebRequestSession',
        '$session.UserAgent = "Mozilla/5.0 (Windows NT 10.0; Win64; x64)"',
        '$session.Cookies.Add((New-Object System.Net.Cookie("sid", "9f", "/", "shop.example")))',
        'Invoke-WebRequest -UseBasicParsing -Uri "https://shop.example/orders?a=1&b=x%20y" `',
        '-Method "POST" `',
        '-WebSession $session `',
        '-Headers @{',
        '"authority"="shop.example"',
        '  "method"="POST"',
        '  "authorization"="Bearer abc123"',
        '  "content-type"="application/json"',
        '  "sec-ch-ua"="`"Chromium`";v=`"130`""',
        '} `',
        '-Body ([System.Text.Encoding]::UTF8.GetBytes("{`"note`":`"it\'s \\`"$([char]233)\\`" 100%!\\n`",`"n`":2}"))',
      ].join('\n'),
    ],
  ])('%s', (_shell, command) => {
    expect(configOf(command)).toEqual(expected);
    expect(configOf(command.replaceAll('\n', '\r\n'))).toEqual(expected);
  });
});

const FORM = { 'Content-Type': 'application/x-www-form-urlencoded' };

test.each([
  ['$ curl -sSL shop.example/a | jq .', { method: 'GET', url: 'http://shop.example/a' }],
  ['curl -sXDELETE -o out -m 5 --url https://s.example', { method: 'DELETE', url: 'https://s.example', timeout: 5 }],
  [
    'curl -G https://s.example?a=1 --data-urlencode "q=a b&c"',
    { method: 'GET', url: 'https://s.example?a=1&q=a%20b%26c' },
  ],
  ['curl https://s.example -d a=1 -d b=2', { method: 'POST', headers: FORM, body: { a: '1', b: '2' } }],
  ['curl https://s.example -d a=1 -d a=2', { body: 'a=1&a=2' }],
  [
    'curl https://s.example -X PUT --json \'{"id":12345678901234567890}\'',
    { method: 'PUT', body: '{"id":12345678901234567890}' },
  ],
  ['curl -u ann:p:w https://s.example', { basic_auth: { username: 'ann', password: 'p:w' } }],
  [
    'curl https://ann:p%40@s.example/a@b',
    { url: 'https://s.example/a@b', basic_auth: { username: 'ann', password: 'p@' } },
  ],
  ['curl.exe "https://s.example" `\n -H "X-A: `"b`""', { headers: { 'X-A': '"b"' } }],
])('%s', (command, config) => {
  expect(configOf(command)).toMatchObject(config);
});

test.each([
  ["curl 'https://s.example", /never closed/],
  ['curl -s', /no URL/],
  ['curl -I https://s.example', /cannot be a HEAD/],
  ['curl https://s.example -d @order.json', /sends the file order.json/],
  ['curl https://s.example -F a=@b', /multipart/],
])('refuses %s', (command, message) => {
  expect(() => configOf(command)).toThrow(message);
});

test('any quoted body arrives unchanged', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab \'"\\^`$%&|;#\n{}é') });
  const bash = (body: string) => `curl 'https://s.example' --data-raw '${body.replaceAll("'", "'\\''")}'`;
  const cmd = (body: string) =>
    `curl ^"https://s.example^" --data-raw ^"${body
      .replace(/["\\]/g, '\\$&')
      .replace(/[^\w\s']/g, '^$&')
      .replaceAll('\n', '^\n\n')}^"`;
  await fc.assert(
    fc.property(text, (body) => {
      expect(readCommand(bash(body)).body).toBe(body);
      expect(readCommand(cmd(body)).body).toBe(body);
    }),
    { numRuns: 2000 },
  );
});
