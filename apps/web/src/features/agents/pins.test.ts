import { expect, test } from 'vitest';
import { describeBehind, describePin, runningAt, wouldMove } from './pins.ts';

test('each place has its own version of a tool', () => {
  const tools = [
    { tool_id: 'a', version: 2, place: 'agent', task_id: null },
    { tool_id: 'a', version: 1, place: 'task', task_id: 'pay' },
  ];
  const versionsAt = (...place) => runningAt({ tools }, ...place).map(({ version }) => version);
  expect([versionsAt('agent'), versionsAt('task', 'pay'), versionsAt('task', 'other'), versionsAt('on_exit')]).toEqual([
    [2],
    [1],
    [],
    [],
  ]);
});

test.each([
  [2, 2, 2, 'v2'],
  [1, 2, 2, 'Runs v1, live is v2'],
  [2, 1, 1, 'Runs v2, live is v1'],
  [1, 1, 2, 'Runs v1, live is v2'],
  [2, 1, 2, 'Runs v2, will pin v1'],
  [1, undefined, 1, 'Runs v1 until you publish'],
  [undefined, 3, 3, 'Will pin v3'],
  [undefined, null, null, 'Not published'],
])('running %s, next %s and live %s is "%s"', (running, next, live, text) => {
  expect(describePin({ running, next, live }).text).toBe(text);
});

test('a tool that is behind in two places counts once, and only its task can move the second', () => {
  expect(describeBehind({ tools: ['a'], tasks: ['t'], task_tools: ['a', 'b'] })).toBe('2 tools and 1 task behind');
  expect(describeBehind({ tools: [], tasks: [], task_tools: [] })).toBeUndefined();
  expect(wouldMove({ tools: [], tasks: [], task_tools: ['a'] })).toBe(false);
});
