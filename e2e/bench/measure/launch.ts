import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Launched {
  pid: number;
  /** Retries `attempt` until it succeeds, for as long as the process lives. */
  until<Value>(attempt: () => Promise<Value>): Promise<Value>;
  stop(): Promise<void>;
}

const PATIENCE_MS = 120_000;

/** Starts a process group that ends when the benchmark does. */
export function launch([command = '', ...args]: string[], cwd: string, env: NodeJS.ProcessEnv = {}): Launched {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, detached: true, stdio: 'pipe' });
  const pid = child.pid as number;
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output = `${output}${text}`.slice(-2000);
    });
  }
  const closed = once(child, 'close');
  const terminate = (): boolean => child.exitCode === null && process.kill(-pid, 'SIGTERM');
  process.on('exit', terminate);
  return {
    pid,
    async until(attempt) {
      for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(10)) {
        try {
          return await attempt();
        } catch (cause) {
          if (child.exitCode !== null || Date.now() > deadline) throw new Error(`${command}:\n${output}`, { cause });
        }
      }
    },
    async stop() {
      process.off('exit', terminate);
      terminate();
      await closed;
    },
  };
}

let scratch: string | undefined;

/** An empty folder, deleted when the benchmark ends. */
export function scratchFolder(): string {
  if (!scratch) {
    const root = mkdtempSync(join(tmpdir(), 'optree-bench-'));
    process.on('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
    scratch = root;
  }
  return mkdtempSync(join(scratch, 'work-'));
}
