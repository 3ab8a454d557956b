import { expect, test } from 'vitest';
import { coversTask, pinnedVersion, toolsBehind } from './pins.ts';

const pin = (tool_id: string, version: number) => ({ tool_id, version });
const pins = [pin('a', 1), pin('a', 2), pin('b', 3), pin('c', 1)];

test('a pin is behind if it is not the live version, also after a rollback', () => {
  const tools = new Map(
    Object.entries({ a: { published_version: 2 }, b: { published_version: 2 }, c: { published_version: 1 } }),
  );
  expect([...toolsBehind(pins, tools)]).toEqual(['a', 'b']);
  expect(toolsBehind(pins, undefined).size).toBe(0);
});

test("a task's older pin does not stand for the agent's own", () => {
  expect([pinnedVersion(pins, 'a', 2), pinnedVersion(pins, 'b', 4), pinnedVersion(pins, 'z', 1)]).toEqual([
    2,
    3,
    undefined,
  ]);
});

test('an agent covers a task until the task pins something else', () => {
  expect([coversTask(pins, [pin('a', 1)]), coversTask(pins, [pin('c', 2)]), coversTask(pins, [pin('z', 1)])]).toEqual([
    true,
    false,
    false,
  ]);
});
