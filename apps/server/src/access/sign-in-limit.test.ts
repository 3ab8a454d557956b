import { expect, test } from 'vitest';
import { SignInLimit } from './sign-in-limit.ts';

test('each address gets ten failures a minute', () => {
  const limit = new SignInLimit();
  expect(Array.from({ length: 11 }, () => limit.fail('a', 0)).indexOf(true)).toBe(10);
  expect(limit.fail('b', 0)).toBe(false);
  expect([limit.fail('a', 59_999), limit.fail('a', 60_000)]).toEqual([true, false]);
});
