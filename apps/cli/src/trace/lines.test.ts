import { Runtime } from '@optree/runtime';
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
