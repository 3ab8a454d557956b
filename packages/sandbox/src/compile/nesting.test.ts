import { expect, it } from 'vitest';
import { handlerOf } from '../testing/run-script.ts';
import { compileScript } from './compile-script.ts';

const NESTINGS: Record<string, (depth: number) => string> = {
  'open parentheses': (depth) => '('.repeat(depth),
  arrays: (depth) => '['.repeat(depth) + ']'.repeat(depth),
  'closers hidden in strings': (depth) => '["]",'.repeat(depth) + ']'.repeat(depth),
  arrows: (depth) => `${'a=>'.repeat(depth)}1`,
  negations: (depth) => `${'!'.repeat(depth)}1`,
  sums: (depth) => `1${'+1'.repeat(depth)}`,
  types: (depth) => `let a: ${'A<'.repeat(depth)}A${'>'.repeat(depth)}`,
  namespaces: (depth) => `namespace a${'.a'.repeat(depth)} { export let b = 1 }`,
};

it.each(Object.entries(NESTINGS))('refuses %s nested 200,000 deep, and lives', (_, nest) => {
  expect(compileScript(nest(200_000)).errors).toEqual([
    { line: 1, column: 1, message: expect.stringMatching(/nested/) },
  ]);
});

it.each(Object.entries(NESTINGS))('lives through %s at the depths where it starts to take care', (_, nest) => {
  for (const depth of [400, 1200, 2000, 8000]) expect(compileScript(nest(depth)).compiledJs).toBeNull();
});

it('compiles a long script that is not deep, and still finds its errors', () => {
  const lines = 'total += Math.max(input.args.list[0], 1);\n'.repeat(3000);
  expect(compileScript(handlerOf(`let total = 0;\n${lines}`)).errors).toEqual([]);
  expect(compileScript(handlerOf(`${lines}let = ;`)).errors).toMatchObject([{ line: 3002 }]);
});
