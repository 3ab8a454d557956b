import { afterAll, expect, it } from 'vitest';
import { SandboxPool } from '../pool/sandbox-pool.ts';
import { runBody } from '../testing/run-script.ts';

const pool = new SandboxPool({ cores: 1 });
afterAll(() => pool.close());

it.each([
  ['"a", 1, true, null, undefined, { b: [1, "c"] }', 'a 1 true null undefined {"b":[1,"c"]}'],
  ['', ''],
  ['1n, { n: 2n }, NaN, Symbol("s"), function go() {}', '1 {"n":"2"} NaN Symbol(s) [Function go]'],
  ['new TypeError("a"), { e: new Error("b") }', 'TypeError: a {"e":"Error: b"}'],
  ['new Map([["a", new Set([1])]])', '[["a",[1]]]'],
  ['((a) => (a.self = [a], a))({})', '{"self":["[Circular]"]}'],
  ['((a) => a.add(a))(new Set())', '["[Circular]"]'],
  ['((a) => [a, a])({ b: 1 })', '[{"b":1},{"b":1}]'],
  ['{ get a() { throw 1; } }, "after"', '[a value that cannot be shown] after'],
])('logs %s', async (values, text) => {
  expect(await runBody(pool, `console.log(${values});`)).toMatchObject({ ok: true, logs: [{ level: 'log', text }] });
});

it('keeps the level of a line', async () => {
  const { logs } = await runBody(
    pool,
    'console.time(); for (const m of ["info", "warn", "error", "debug"]) console[m](m);',
  );
  expect(logs.map(({ level }) => level)).toEqual(['info', 'warn', 'error', 'log']);
});

it('cuts a line at the text limit, also one that would never end', async () => {
  const body = 'console.log("abc", "defgh"); let a = [1]; for (let i = 0; i < 60; i++) a = [a, a]; console.log(a);';
  expect((await runBody(pool, body, { textLimit: 6 })).logs.map(({ text }) => text)).toEqual(['abc de', '[[[[[[']);
});

it.each([
  [100, 0],
  [101, 1],
  [12_345, 12_245],
])('keeps 100 of %i lines', async (lines, logsDropped) => {
  const ran = await runBody(pool, `for (let i = 0; i < ${lines}; i++) console.log(i);`);
  expect([ran.logs.length, ran.logsDropped]).toEqual([100, logsDropped]);
});

it('counts stray rejections among the lines', async () => {
  const ran = await runBody(pool, 'for (let i = 0; i < 60; i++) { console.log(i); Promise.reject(i); }');
  expect([ran.logs.length, ran.logsDropped]).toEqual([100, 20]);
});

it('gives a throw the last ten lines written, kept or not', async () => {
  expect(await runBody(pool, 'for (let i = 0; i < 150; i++) console.log(i); throw 1;')).toMatchObject({
    lastLines: Array.from({ length: 10 }, (_, i) => `${140 + i}`),
  });
});
