import { afterAll, expect, it, onTestFinished } from 'vitest';
import { runBody } from '../testing/run-script.ts';
import { SandboxPool } from './sandbox-pool.ts';

const pool = new SandboxPool({ cores: 2, maxWaitMs: 25_000 });
afterAll(() => pool.close());

/** Runs a script while one of `owner`, which has to come to no harm, is waiting on `fetch`. */
async function besideNeighbour(body: string, timeoutMs = 25_000, owner = 'tool') {
  const [waiting, over] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const neighbour = runBody(pool, 'return (await fetch("a")).text();', {
    owner,
    fetch: () => {
      waiting.resolve();
      return over.promise.then(() => ({ status: 200, headers: {}, text: 'fine' }));
    },
  });
  await waiting.promise;
  const ran = await runBody(pool, `console.log("started"); ${body}`, { timeoutMs });
  over.resolve();
  expect((await neighbour).value).toBe('fine');
  expect(ran.logs[0]?.text).toBe('started');
  return ran;
}

it.each([
  ['a loop', 'for (;;);'],
  ['a promise that never settles', 'await new Promise(() => {});'],
  ['endless microtasks', 'for (;;) await null;'],
  ['a loop after a fetch', 'await fetch("a").catch(() => {}); for (;;);'],
  ['a runaway regular expression', '/(a+)+b/.test("a".repeat(60));'],
  ['a getter on the result', 'return { get a() { for (;;); } };'],
])('stops %s at its deadline', async (_, body) => {
  expect(await besideNeighbour(body, 700)).toMatchObject({ type: 'timeout', message: 'execution exceeded 700ms' });
});

it('still counts the dropped lines of a script that it stops', async () => {
  const ran = await besideNeighbour('for (let i = 0; i < 120; i++) console.log(i); for (;;);', 2000);
  expect([ran.logs.length, ran.logsDropped]).toEqual([100, 21]);
});

it.each([
  ['a growing list', 'const a = []; for (;;) a.push(new Array(1e5).fill(1));'],
  ['a growing string', 'let s = "x"; for (;;) s += s;'],
  ['a buffer past the limit', 'return new Uint8Array(132 * 2 ** 20).fill(1).length;'],
  [
    'a resizable buffer',
    'const b = new ArrayBuffer(0, { maxByteLength: 5e8 }); b.resize(5e8); new Uint8Array(b).fill(1);',
  ],
  [
    'formatters outside the heap',
    'const a = []; for (;;) a.push(new Intl.DateTimeFormat("en", { dateStyle: "full" }));',
  ],
])('stops %s for its memory', async (_, body) => {
  expect(await besideNeighbour(body)).toMatchObject({ type: 'code_error', message: expect.stringMatching(/memory/) });
});

it.each([
  ['one huge array', 'return new Array(5e7).fill(1).length;'],
  ['a huge split', 'return "x".repeat(4e8).split("").length;'],
])('stops %s, which may end its process, with no harm to another tool', async (_, body) => {
  const ran = await besideNeighbour(body, 25_000, 'other');
  expect(ran).toMatchObject({ type: 'code_error', message: expect.stringMatching(/memory/) });
});

it("bounds the memory of a tool's waiting scripts", async () => {
  const small = new SandboxPool({ maxProcessesEach: 1, maxWaitMs: 25_000 });
  onTestFinished(() => small.close());
  // Once all six wait, they go on one at a time: scripts that compute together are charged for each other's memory.
  const waiting = [];
  let asked = 0;
  const fetch = ({ url }) =>
    new Promise((resolve) => {
      if (url === 'all') waiting.push(resolve);
      if (++asked >= 6) waiting.shift()?.({ status: 200, headers: {}, text: '' });
    });
  const body = 'await fetch("all"); globalThis.kept = new Uint8Array(100 * 2 ** 20).fill(1); await fetch("never");';
  expect(await Promise.race(Array.from({ length: 6 }, () => runBody(small, body, { fetch })))).toMatchObject({
    type: 'platform',
    message: expect.stringMatching(/share of the sandbox's memory/),
  });
});

it.each([
  ['a buffer', 'return new Uint8Array(120 * 2 ** 20).fill(1).length > 0;'],
  ['the heap', 'return Array.from({ length: 140 }, () => new Array(1e5).fill(1)).length > 0;'],
  ['garbage, many times over', 'for (let i = 0; i < 1000; i++) new Array(1e5).fill(i); return true;'],
])('lets a script fill most of its memory with %s, twice running', async (_, body) => {
  for (let i = 0; i < 2; i++) expect(await runBody(pool, body)).toMatchObject({ value: true });
});

it('has no WebAssembly memory to offer', async () => {
  expect(await besideNeighbour('new WebAssembly.Memory({ initial: 8000 });')).toMatchObject({
    message: 'ReferenceError: WebAssembly is not defined',
  });
});
