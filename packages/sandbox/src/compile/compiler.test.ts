import { expect, it } from 'vitest';
import { handlerOf } from '../testing/run-script.ts';
import { Compiler } from './compiler.ts';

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

const compiler = new Compiler();
const FINE = handlerOf('return 1;');

it.each(Object.entries(NESTINGS))(
  'refuses %s nested 200,000 deep, and compiles the script behind it',
  async (_, nest) => {
    const [deep, fine] = await Promise.all([compiler.compile(nest(200_000)), compiler.compile(FINE)]);
    expect([deep.errors, fine.errors]).toEqual([
      [{ line: 1, column: 1, message: expect.stringMatching(/nested/) }],
      [],
    ]);
  },
);

it('gives up on a script that would take for ever', async () => {
  const source = `${'f<(a='.repeat(60)}1${')>x'.repeat(60)}`;
  const { errors } = await new Compiler({ timeLimitMs: 500 }).compile(source);
  expect(errors).toMatchObject([{ message: 'compiling the script exceeds the limit of 0.5 s' }]);
});

it('starts again after it has been idle', async () => {
  const drowsy = new Compiler({ idleMs: 0 });
  const first = await drowsy.compile(FINE);
  await new Promise((resolve) => setTimeout(resolve));
  expect(await drowsy.compile(FINE)).toEqual({ ...first, compiledJs: expect.any(String) });
});

it('compiles a long script that is not deep, and still finds its errors', async () => {
  const lines = 'total += Math.max(input.args.list[0], 1);\n'.repeat(3000);
  expect((await compiler.compile(handlerOf(`let total = 0;\n${lines}`))).errors).toEqual([]);
  expect((await compiler.compile(handlerOf(`${lines}let = ;`))).errors).toMatchObject([{ line: 3002 }]);
});
