import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { isAlive, sandboxPids } from '../testing/processes.ts';

async function startParent(body: string) {
  const parent = spawn(
    process.execPath,
    [`${import.meta.dirname}/../testing/parent.ts`, `console.log("up"); ${body}`],
    {
      detached: true,
      env: { OPTREE_ADMIN_KEY: 'not for scripts' },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  onTestFinished(() => void parent.kill('SIGKILL'));
  const exited = once(parent, 'exit');
  await once(parent.stdout, 'readable');
  return { parent, exited, output: text(parent.stdout), children: sandboxPids(parent.pid) };
}

it('dies with a parent that is killed while a script spins', async () => {
  const { parent, children } = await startParent('for (;;);');
  expect(children).toHaveLength(2);
  parent.kill('SIGKILL');
  await expect.poll(() => children.some(isAlive), { timeout: 10_000 }).toBe(false);
});

it('finishes its script through signals meant for the server, then lets an idle parent exit', async () => {
  const { parent, exited, output, children } = await startParent('await fetch("a");');
  for (const signal of ['SIGTERM', 'SIGINT']) process.kill(Math.min(...children), signal);
  process.kill(-(parent.pid as number), 'SIGTERM');
  expect([await output, await exited]).toEqual(['up\nok: true\n', [0, null]]);
  await expect.poll(() => children.some(isAlive), { timeout: 10_000 }).toBe(false);
});

it.runIf(process.platform === 'linux')("has nothing of its parent's environment", async () => {
  const { children } = await startParent('await fetch("a");');
  const variables = readFileSync(`/proc/${children[0]}/environ`, 'utf8').split('\0');
  expect(variables.filter((variable) => variable && !variable.startsWith('NODE_CHANNEL_'))).toEqual(['TZ=UTC']);
});
