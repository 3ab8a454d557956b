import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { clockVars, isTimeZone } from './system-vars.ts';

test.each([
  ['2027-02-03T00:04:05.9Z', 'UTC', '2027-02-03T00:04:05+00:00', 'Wednesday, 3 February 2027', '12:04 AM'],
  ['2027-02-03T12:00:00Z', 'Europe/London', '2027-02-03T12:00:00+00:00', 'Wednesday, 3 February 2027', '12:00 PM'],
  ['2027-01-01T01:00:00Z', 'America/St_Johns', '2026-12-31T21:30:00-03:30', 'Thursday, 31 December 2026', '9:30 PM'],
  ['2027-03-28T01:00:00Z', 'Europe/Oslo', '2027-03-28T03:00:00+02:00', 'Sunday, 28 March 2027', '3:00 AM'],
  ['2027-06-30T18:20:00Z', 'Asia/Kathmandu', '2027-07-01T00:05:00+05:45', 'Thursday, 1 July 2027', '12:05 AM'],
])('%s in %s', (instant, zone, now, date, time) =>
  expect(clockVars(Date.parse(instant), zone)).toEqual({ now, date, time }),
);

test('now names the same second in every zone', () => {
  return fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 4e9 }),
      fc.constantFrom(...Intl.supportedValuesOf('timeZone')),
      (second, zone) => {
        expect(Date.parse(clockVars(second * 1000, zone).now)).toBe(second * 1000);
      },
    ),
  );
});

test('knows a time zone from a typo', () =>
  expect(['Asia/Kolkata', 'Asia/Kolkatta', ''].map(isTimeZone)).toEqual([true, false, false]));
