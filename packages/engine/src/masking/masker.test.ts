import { awkwardText } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Masker } from './masker.ts';

const maskerOf = (secrets, hidden = []) =>
  new Masker(
    Object.entries(secrets).map(([name, value]) => ({ name, value, hosts: [] })),
    hidden,
  );
const value = 'k/é "x"+y\'~<=z!';

test.each([
  ['raw', value],
  ['as a component', encodeURIComponent(value)],
  ['in lower-case hex', encodeURIComponent(value).replace(/%../g, (hex) => hex.toLowerCase())],
  ['in a form', new URLSearchParams({ a: value }).toString().slice(2)],
  ['left in a query', new URL(`https://a.example/?${value}`).search.slice(1)],
  ['left in a path', new URL(`https://a.example/${value}`).pathname.slice(1)],
  ['in JSON', JSON.stringify(value).slice(1, -1)],
  ['in ASCII JSON with escaped slashes', 'k\\/\\u00e9 \\"x\\"+y\'~<=z!'],
  ['in XML', 'k/é &quot;x&quot;+y&apos;~&lt;=z!'],
  ['in base64', Buffer.from(value).toString('base64')],
  ['in base64url', Buffer.from(value).toString('base64url')],
])('masks a secret %s', (_, form) => expect(maskerOf({ A: value }).text(`(${form})`)).toBe('([secret:A])'));

test.each(['', 'u', 'u:'])('masks a secret inside longer base64, after %j', (prefix) => {
  expect(maskerOf({ A: value }).text(Buffer.from(`${prefix}${value}!!`).toString('base64'))).toMatch(
    /^.{0,5}\[secret:A\].{0,8}$/,
  );
});

test('masks keys and numbers, and returns a clean value untouched', () => {
  const masker = maskerOf({ PIN: '4417' });
  expect(masker.value({ 4417: [144170, 12, true] })).toEqual({ '[secret:PIN]': ['1[secret:PIN]0', 12, true] });
  const clean = { a: [{ b: 'c' }] };
  expect(masker.value(clean)).toBe(clean);
});

test('leaves nothing of secrets that overlap or hold one another', () => {
  const masker = maskerOf({ A: 'abcdef', B: 'defghi', C: 'bcde' }, ['xx-abcdef-xx']);
  expect([masker.text('abcdefghi'), masker.text('xx-abcdef-xx')]).toEqual(['[secret:A][secret:B]', '[hidden]']);
  expect(masker.secretsOnly('xx-abcdef-xx')).toBe('xx-[secret:A]-xx');
});

test('a secret that is part of a label leaves the label whole', () => {
  const masker = maskerOf({ A: 'secret', B: 'hidden' }, ['12345678']);
  expect(masker.text(masker.text('secret hidden 12345678'))).toBe('[secret:A] [secret:B] [hidden]');
});

test('hides strings of 8 or more under the well-known keys, at any depth', () => {
  const masker = maskerOf({});
  masker.hideCredentialsIn([
    { a: { access_token: 'aaaaaaaa', refresh_token: 'bbbbbbbb', id_token: 'cccccccc', client_secret: 'dddddddd' } },
    { access_token: 'seven77', token: 'eeeeeeee' },
  ]);
  expect([...masker.hidden]).toEqual(['aaaaaaaa', 'bbbbbbbb', 'cccccccc', 'dddddddd']);
});

test('hides each of 20,000 credentials', () => {
  const result = Array.from({ length: 20_000 }, (_, i) => ({ client_secret: `pi_secret_${(i * 7919).toString(36)}x` }));
  const masker = maskerOf({});
  masker.hideCredentialsIn(result);
  expect(JSON.stringify(masker.value(result))).not.toContain('pi_secret');
});

test('a cut never shows the start of a secret, and masking twice changes nothing', () => {
  return fc.assert(
    fc.property(awkwardText, fc.nat(5), fc.nat(200), (tail, repeats, limit) => {
      const secret = `§§§§${tail}${'x'.repeat(30)}`;
      const masker = maskerOf({ A: secret });
      const text = `${secret}, `.repeat(repeats);
      expect(masker.text(text.slice(0, limit + masker.longest), limit)).not.toContain('§');
      expect(masker.text(masker.text(text))).toBe('[secret:A], '.repeat(repeats));
    }),
  );
});

test('a list that was clean is masked once a value in it is hidden, with its neighbours kept in order', () => {
  const masker = maskerOf({ A: value });
  const list = [JSON.parse('{"__proto__":1,"token":"a-later-credential","last":2}')];
  expect(masker.value(list)).toBe(list);
  masker.hide('a-later-credential');
  expect(masker.secretsOnly(list)).toBe(list);
  expect(JSON.stringify(masker.value(list))).toBe('[{"__proto__":1,"token":"[hidden]","last":2}]');
});
