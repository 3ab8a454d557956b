import { expect, test } from 'vitest';
import { findCredentials } from './credentials.ts';
import type { HttpConfig } from './request-config.ts';

test('finds a credential wherever a request holds one, and puts a token in its place', () => {
  const config: HttpConfig = {
    method: 'POST',
    url: 'https://api.shop.example/a?page_token=abcdef&api_key=k%2B123',
    headers: { Authorization: 'Bearer abc123', 'Idempotency-Key': 'abcdef', Accept: 'text/plain' },
    basic_auth: { username: 'sk_live', password: '' },
    body: { client_secret: 'hush-hush', note: 'hello' },
  };
  const found = findCredentials(config, ['SHOP_TOKEN']);
  expect(found.map(({ name, value }) => [name, value])).toEqual([
    ['SHOP_TOKEN_2', 'abc123'],
    ['SHOP_KEY', 'sk_live'],
    ['SHOP_API_KEY', 'k+123'],
    ['SHOP_CLIENT_SECRET', 'hush-hush'],
  ]);
  expect(found.reduce((moved, { replace }) => replace(moved, 'T'), config)).toEqual({
    ...config,
    url: 'https://api.shop.example/a?page_token=abcdef&api_key=T',
    headers: { ...config.headers, Authorization: 'Bearer T' },
    basic_auth: { username: 'T', password: '' },
    body: { client_secret: 'T', note: 'hello' },
  });
});

test('leaves a token, and a value too short to be a secret', () => {
  const headers = { Authorization: 'Bearer {{secrets.A}}', 'X-Api-Key': 'abc' };
  expect(findCredentials({ method: 'GET', url: 'http://127.0.0.1', headers }, [])).toEqual([]);
});
