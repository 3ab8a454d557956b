import { Optree } from '@optree/client';
import { expect, test } from 'vitest';
import { ADMIN_KEY, refusalOf, serve } from '../testing/server.ts';

async function signIn(url: string, key: string) {
  const response = await fetch(`${url}/v1/session`, { method: 'POST', body: JSON.stringify({ key }) });
  const header = response.headers.get('set-cookie') ?? '';
  const send = async (method: string, path: string, headers = {}) =>
    (await fetch(`${url}${path}`, { method, headers: { cookie: header.split(';')[0], ...headers } })).status;
  return { response, header, send };
}

test('a key is shown once, and works until it is revoked', async () => {
  const { optree, newKey, url } = await serve();
  const { key, ...info } = await newKey('viewer');
  const viewer = new Optree({ url, key });
  expect(await viewer.session.get()).toEqual({ name: 'viewer', role: 'viewer' });
  expect((await optree.keys.list()).items).toEqual([info]);
  await optree.keys.delete(info.id);
  expect((await refusalOf(viewer.session.get())).status).toBe(401);
  expect((await refusalOf(optree.keys.delete(info.id))).status).toBe(404);
});

test("the cookie hides from scripts, has its key's role, and ends with its key", async () => {
  const { optree, newKey, url } = await serve();
  const { id, key } = await newKey('viewer');
  const { header, send } = await signIn(url, key);
  expect(header).toMatch(/HttpOnly.*SameSite=Strict/);
  expect(header).not.toContain(key);
  expect([await send('GET', '/v1/tools'), await send('POST', '/v1/tools')]).toEqual([200, 403]);
  await optree.keys.delete(id);
  expect(await send('GET', '/v1/tools')).toBe(401);
});

test('a write with the cookie must come from the same origin', async () => {
  const { url, send: withKey } = await serve();
  const { send } = await signIn(url, ADMIN_KEY);
  const write = (headers) => send('PATCH', '/v1/settings', headers);
  expect(await write({ origin: url })).toBe(200);
  expect(await write({ origin: 'https://optree.example', 'sec-fetch-site': 'same-origin' })).toBe(200);
  for (const headers of [{ origin: 'http://127.0.0.1:1' }, { origin: 'null' }, { 'sec-fetch-site': 'same-site' }]) {
    expect(await write(headers)).toBe(403);
    expect(await send('DELETE', '/v1/session', headers)).toBe(403);
    expect((await withKey('PATCH', '/v1/settings', '{}', headers)).status).toBe(200);
  }
});

test('failed sign-ins are limited, and a valid key still gets in', async () => {
  const { url } = await serve();
  const statuses = [];
  for (let i = 0; i < 22; i++) statuses.push((await signIn(url, `wrong-${i}`)).response.status);
  expect([statuses[0], statuses.includes(429)]).toEqual([401, true]);
  expect((await signIn(url, ` ${ADMIN_KEY}\n`)).response.status).toBe(200);
});
