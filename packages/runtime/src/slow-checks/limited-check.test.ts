import { say } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { testRun } from '../testing/real-runtime.ts';
import { compileLimitedCheck } from './limited-check.ts';

const schema = { properties: { a: { pattern: '^(?!-)(a+)+$' } } };
const runaway = { a: `${'a'.repeat(60)}!` };

test('a pattern that backtracks without end still gets its true answer', async () => {
  const args = { a: 'a'.repeat(200) };
  const check = (pattern) => compileLimitedCheck({ properties: { a: { pattern } } })(args, [], pattern);
  expect(await check('^([A-Za-z]+ ?)+!$')).toMatch('must match pattern');
  expect(await check('^(a+)+b|^a+$')).toEqual(args);
});

test("a match that runs too long leaves the event loop, and the owner's other arguments are still judged", async () => {
  const check = compileLimitedCheck(schema);
  const checks = [runaway, { a: 'aa' }, { a: '-' }].map((args) => check(args, [], 'slow'));
  expect(checks[0]).toBeInstanceOf(Promise);
  expect(await Promise.all(checks)).toEqual([
    expect.stringMatching(/^Tool arguments are invalid at .*exceeds the limit of 250 ms/),
    { a: 'aa' },
    expect.stringContaining('a: must match pattern'),
  ]);
});

test('past its share of checks a tool fails at once, and another is not affected', async () => {
  const check = compileLimitedCheck(schema);
  const owner = 'draft of sample';
  const flood = [check(runaway, [], owner), ...Array.from({ length: 199 }, () => check({}, [], owner))];
  const fields = { json_schema: schema };
  expect(await testRun([say('a')], { fields, arguments: runaway })).toMatchObject({
    error_type: 'platform',
    error: expect.stringContaining('used its share of time for checking arguments'),
    effects: [],
  });
  expect(await check({ a: 'a' }, [], 'other')).toEqual({ a: 'a' });
  await Promise.all(flood);
});
