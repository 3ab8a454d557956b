import { afterAll, expect, it } from 'vitest';
import { SandboxPool } from '../pool/sandbox-pool.ts';
import { runBody } from '../testing/run-script.ts';

const pool = new SandboxPool({ cores: 1 });
afterAll(() => pool.close());

const now = Date.parse('2031-03-04T23:30:00Z');

it.each([
  ['Date.now()', now],
  ['+new Date()', now],
  ['+new (new Date(0).constructor)()', now],
  ['+new (class extends Date {})()', now],
  ['Date().slice(0, 24)', 'Tue Mar 04 2031 23:30:00'],
  [
    '[+new Date(5), +new Date(1970, 0, 2), isNaN(new Date(undefined)), new Date() instanceof Date]',
    [5, 864e5, true, true],
  ],
  ['new Intl.DateTimeFormat("en-GB", { timeZone: "Asia/Tokyo" }).format()', '05/03/2031'],
  ['new Intl.DateTimeFormat("en-GB").format(0)', '01/01/1970'],
  ['new Intl.DateTimeFormat("en", { year: "numeric" }).formatToParts()[0].value', '2031'],
])('pins %s', async (expression, expected) => {
  expect((await runBody(pool, `return ${expression};`, { now })).value).toEqual(expected);
});

it('otherwise tells the real time, in UTC', async () => {
  const before = Date.now();
  const { value } = await runBody(pool, 'return [Date.now(), new Date().getTimezoneOffset()];');
  expect(value).toEqual([expect.toSatisfy((time) => time >= before && time <= Date.now()), 0]);
});
