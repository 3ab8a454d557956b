import { expect, it } from 'vitest';
import { rootsAfter } from './step-data.ts';
import { logsOf, newTrace, withError, withEvents } from './trace.ts';

const started = (path) => ({ event: 'step_started', data: { path, kind: 'code' } });
const finished = (path, value) => ({
  event: 'step_finished',
  data: {
    path,
    kind: 'code',
    status: 'ok',
    started_ms: 0,
    duration_ms: 5,
    published: [{ store: 'userdata', key: 'n', value }],
  },
});
const empty = newTrace([], { userdata: { n: 0 } }, 0);

it('keeps steps in the order they started, and leaves alone those that no event touches', () => {
  const before = withEvents(empty, [started('0'), started('1'), finished('1', 1), started('2')]);
  const after = withEvents(before, [
    { event: 'step_log', data: { path: '2', level: 'log', text: 'hi' } },
    finished('0', 2),
  ]);
  expect([...after.steps.keys()]).toEqual(['0', '1', '2']);
  expect(after.steps.get('1')).toBe(before.steps.get('1'));
  expect(logsOf(after.steps.get('2'))).toMatchObject([{ text: 'hi' }]);
  expect(after.steps.get('2').started_ms).toBe(5);
  expect([...withError(after, new Error()).steps.keys()]).toEqual(['0', '1']);
});

it('gives the data as it stood at each step', () => {
  const trace = withEvents(empty, [finished('0', 1), finished('1', 2)]);
  expect([null, '0', '1'].map((path) => rootsAfter(trace, path).userdata.n)).toEqual([0, 1, 2]);
  expect(trace.input.userdata).toEqual({ n: 0 });
});
