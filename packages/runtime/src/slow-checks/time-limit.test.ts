import { expect, test, vi } from 'vitest';
import { withinWorkLimit } from './time-limit.ts';

test('time without a core does not count against a task', () => {
  const sleep = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  const task = vi.fn(() => 'done').mockImplementationOnce(sleep);
  expect(withinWorkLimit(50, task)).toBe('done');
});

test('a task that computes without end, or runs out of stack, is given up', () => {
  const recurse = () => recurse() + 1;
  expect(withinWorkLimit(20, () => /^(?!-)(a+)+$/.test(`${'a'.repeat(60)}!`))).toBeUndefined();
  expect(withinWorkLimit(20, recurse)).toBeUndefined();
});
