import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cookies } from './cookies.ts';

const cookies = new Cookies(Buffer.alloc(32, 1));
const content = { sessionId: 's1', keyHash: 'abc' };
const [cookie] = cookies.issue(content, false, 0).split(';');
const DAY = 24 * 60 * 60 * 1000;

test('a cookie is read among others for 30 days, by its own workspace only', () => {
  expect(cookies.read(`a=b; ${cookie}; c=d`, 30 * DAY - 1)).toEqual(content);
  expect(cookies.read(cookie, 30 * DAY)).toBeUndefined();
  expect(new Cookies(Buffer.alloc(32, 2)).read(cookie, 0)).toBeUndefined();
});

test('no change to a cookie survives', async () => {
  await fc.assert(
    fc.property(fc.nat(cookie.length - 1), fc.string({ maxLength: 1 }), (at, text) => {
      const changed = cookie.slice(0, at) + text + cookie.slice(at + 1);
      expect(cookies.read(changed, 0)).toEqual(changed === cookie ? content : undefined);
    }),
  );
});

test('it is Secure over HTTPS', () => {
  expect(cookies.issue(content, true, 0)).toContain('; Secure');
});
