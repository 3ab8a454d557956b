import { expect, it } from 'vitest';
import { instantOf, wallTime } from './clock.ts';

it.each([
  ['2026-08-19T19:26', 'Asia/Kolkata', '2026-08-19T19:26:00+05:30'],
  ['2026-03-08T03:30', 'America/New_York', '2026-03-08T03:30:00-04:00'],
  ['2026-03-29T01:30', 'Europe/Oslo', '2026-03-29T01:30:00+01:00'],
])('%s in %s is %s, and back', (wall, zone, instant) => {
  expect(instantOf(wall, zone)).toBe(instant);
  expect(wallTime(instant, zone)).toBe(wall);
});

it('takes a blank as no time', () => {
  expect([instantOf('', 'UTC'), wallTime('', 'UTC')]).toEqual([undefined, '']);
});
