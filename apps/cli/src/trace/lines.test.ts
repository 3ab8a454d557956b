import { Runtime } from '@optree/runtime';
import { http, toolOf } from '@optree/tree/testing';
import { expect, onTestFinished, test } from 'vitest';
import { readAssets } from '../assets.ts';
import { stepLines } from './lines.ts';

test('every step of the examples has a line, also on a channel where it fails', async () => {
  const runtime = new Runtime({ isAllowedHost: () => false });
  onTestFinished(() => runtime.close());
  for (const tool of readAssets().examples) {
    const tests = tool.tests?.flatMap((saved) => [saved, { ...saved, channel: 'text' as const, mocks: null }]);
    const { results } = await runtime.savedTests({ ...tool, tests }, new Map());
    for (const step of results.flatMap(({ run }) => run.steps)) {
      const text = stepLines(step).flat(2).join(' ');
      expect(text).toContain(step.kind);
      expect(text).toContain(step.error ?? step.path);
      expect(text).not.toMatch(/undefined|\[object/);
    }
  }
});

test('each try and hop has a line, with its time and no secret', async () => {
  const runtime = new Runtime({ isAllowedHost: () => false });
  onTestFinished(() => runtime.close());
  const answers = [{ error: 'unreachable' }, { status: 302, headers: { location: '/b' } }, {}];
  const tests = [
    { name: 'In turn', expect: {}, mocks: { http: answers.map((mock) => ({ url: '*', once: true, ...mock })) } },
  ];
  const tool = toolOf([http('https://shop.example/a?k={{secrets.KEY}}', { retries: 1 })], { tests });
  const [step] = (await runtime.savedTests(tool, new Map())).results[0].run.steps;
  expect(
    stepLines(step)
      .slice(1)
      .map(([[, text]]) => text.trim().replace(/[\d.]+ ms$/, 'TIME')),
  ).toEqual([
    'first: GET https://shop.example/a?k=[secret:KEY] (mocked) → The host could not be reached (mocked), TIME',
    'retry after 200 ms: GET https://shop.example/a?k=[secret:KEY] → 302 (mocked), TIME',
    'redirect: GET https://shop.example/b → 200 (mocked), TIME',
  ]);
});
