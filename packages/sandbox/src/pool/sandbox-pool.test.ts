import { expect, it, onTestFinished } from 'vitest';
import { isAlive, sandboxPids } from '../testing/processes.ts';
import { runBody } from '../testing/run-script.ts';
import { type PoolOptions, SandboxPool } from './sandbox-pool.ts';

const PATIENT = { timeout: 25_000 };

function poolOf(options: PoolOptions) {
  const pool = new SandboxPool({ maxWaitMs: PATIENT.timeout, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

/** Starts a script that waits on `fetch` until it is released. */
function hold(pool: SandboxPool, signal?: AbortSignal) {
  const [waiting, released] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const fetch = () => {
    waiting.resolve();
    return released.promise.then(() => ({ status: 200, headers: {}, text: '' }));
  };
  const ran = runBody(pool, 'console.log("held"); await fetch("a");', { fetch, ...(signal && { signal }) });
  return { ran, waiting: waiting.promise, release: released.resolve };
}

it('starts nothing until it is needed or warmed', () => {
  const pool = poolOf({});
  expect(pool.stats()).toEqual({ processes: 0, busy: 0, queued: 0 });
  pool.warm();
  pool.warm();
  expect(pool.stats()).toEqual({ processes: 1, busy: 0, queued: 0 });
});

it('queues quick scripts behind its cores, and gives each its own result', async () => {
  const pool = poolOf({ cores: 2 });
  const runs = Array.from({ length: 30 }, (_, n) => runBody(pool, 'return input.n;', { input: { n } }));
  expect(pool.stats()).toEqual({ processes: 2, busy: 0, queued: 30 });
  expect((await Promise.all(runs)).map(({ value }) => value)).toEqual([...runs.keys()]);
});

it('lets 16 scripts wait on fetch at once, then shrinks to one process', async () => {
  const pool = poolOf({ cores: 2, idleMs: 50 });
  const held = Array.from({ length: 16 }, () => hold(pool));
  await Promise.all(held.map(({ waiting }) => waiting));
  expect(pool.stats()).toEqual({ processes: 16, busy: 16, queued: 0 });
  for (const { release } of held) release();
  expect(await Promise.all(held.map(({ ran }) => ran))).toMatchObject(Array(16).fill({ ok: true }));
  await expect.poll(() => sandboxPids().length, PATIENT).toBe(1);
});

it('does not keep a quick script behind one that spins', async () => {
  const pool = poolOf({ cores: 1 });
  void runBody(pool, 'for (;;);');
  expect((await runBody(pool, 'return 1;')).value).toBe(1);
  expect(pool.stats()).toEqual({ processes: 2, busy: 1, queued: 0 });
});

it('refuses a script past a full queue', async () => {
  const pool = poolOf({ maxProcesses: 1, maxQueued: 1 });
  const held = hold(pool);
  await held.waiting;
  const queued = runBody(pool, 'return 1;');
  expect(await runBody(pool, '')).toMatchObject({ type: 'platform', message: expect.stringMatching(/busy.*limit/) });
  held.release();
  expect((await queued).value).toBe(1);
});

it('refuses a script that has waited too long', async () => {
  const pool = poolOf({ maxProcesses: 0, maxWaitMs: 20 });
  expect(await runBody(pool, '')).toMatchObject({ type: 'platform', message: expect.stringMatching(/within 20ms/) });
  expect(pool.stats().queued).toBe(0);
});

it('cancels a script that is running, queued or not yet begun', async () => {
  const pool = poolOf({ maxProcesses: 1 });
  const controller = new AbortController();
  const { signal } = controller;
  const held = hold(pool, signal);
  await held.waiting;
  const queued = runBody(pool, '', { signal });
  controller.abort();
  const outcomes = await Promise.all([held.ran, queued, runBody(pool, '', { signal })]);
  expect(outcomes).toMatchObject(Array(3).fill({ type: 'cancelled' }));
  expect((await runBody(pool, 'return 1;')).value).toBe(1);
});

it('fails only the script whose process is killed', async () => {
  const pool = poolOf({});
  const victim = hold(pool);
  await victim.waiting;
  const [pid] = sandboxPids().filter(isAlive);
  const neighbour = hold(pool);
  await neighbour.waiting;
  process.kill(pid as number, 'SIGKILL');
  expect(await victim.ran).toMatchObject({
    type: 'platform',
    message: expect.stringMatching(/SIGKILL/),
    logs: [{ text: 'held' }],
  });
  neighbour.release();
  expect((await neighbour.ran).ok).toBe(true);
});

it('says so when a process dies as it starts, and tries again for the next script', async () => {
  const pool = poolOf({});
  const first = runBody(pool, 'for (;;);');
  for (const pid of sandboxPids()) process.kill(pid, 'SIGKILL');
  expect(await first).toMatchObject({ type: 'platform' });
  expect((await runBody(pool, 'return 1;')).value).toBe(1);
});

it('leaves no script and no process behind when it closes', async () => {
  const pool = poolOf({ maxProcesses: 1 });
  const held = hold(pool);
  await held.waiting;
  const queued = runBody(pool, '');
  await pool.close();
  expect(sandboxPids()).toEqual([]);
  expect(await Promise.all([held.ran, queued, runBody(pool, '')])).toMatchObject(Array(3).fill({ type: 'cancelled' }));
});
