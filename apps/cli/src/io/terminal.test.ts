import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { print, printJson } from './terminal.ts';

const hostile = fc.string({ unit: fc.constantFrom(...'a"\\\n\r\b\u001b\u009b\u007f\u202e\u2028é[') });

function printed(work) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  work();
  const text = write.mock.calls.map(([chunk]) => chunk).join('');
  write.mockRestore();
  return text;
}

test('any text prints as one line that a terminal only shows', async () => {
  await fc.assert(fc.property(hostile, (text) => void expect(printed(() => print(text))).toMatch(/^[ -~é]*\n$/)));
});

test('JSON is as safe, and parses to the same value', async () => {
  await fc.assert(
    fc.property(hostile, (text) => {
      const json = printed(() => printJson({ [text]: text }));
      expect(json).toMatch(/^[ -~é\n]*$/);
      expect(JSON.parse(json)).toEqual({ [text]: text });
    }),
  );
});
