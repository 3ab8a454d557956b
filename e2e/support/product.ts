// Starts the built product, as `npm start` does.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Optree } from '@optree/client';
import { freePort } from '@optree/tree/testing';
import { ROOT } from './build.ts';

export const OPTREE_BIN: string = join(ROOT, 'apps/cli/dist/optree.js');
const START_TIMEOUT_MS = 60_000;

/** The settings of servers that share a database. */
export function onPostgres(url: string): NodeJS.ProcessEnv {
  return { OPTREE_DATABASE_URL: url, OPTREE_ENCRYPTION_KEY: 'e2'.repeat(32) };
}

/** One server with a new workspace. It can be stopped and started again on the same port and data. */
export class Product {
  readonly key = 'an-admin-key-for-the-end-to-end-tests';
  readonly dataDir: string = mkdtempSync(join(tmpdir(), 'optree-e2e-'));
  readonly url: string;
  /** Signed in as the admin. */
  readonly client: Optree;
  /** The end of what the server has printed. */
  output = '';
  readonly #env: NodeJS.ProcessEnv;
  #child: ChildProcess | undefined;

  private constructor(port: number, env: NodeJS.ProcessEnv) {
    this.url = `http://127.0.0.1:${port}`;
    this.client = new Optree({ url: this.url, key: this.key });
    const own = { OPTREE_PORT: `${port}`, OPTREE_DATA_DIR: this.dataDir, OPTREE_ADMIN_KEY: this.key };
    this.#env = { PATH: process.env.PATH, ...own, ...env };
  }

  static async launch(env: NodeJS.ProcessEnv = {}): Promise<Product> {
    const product = new Product(await freePort(), env);
    await product.start();
    return product;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(): Promise<void> {
    const child = spawn(process.execPath, [OPTREE_BIN, 'serve'], { env: this.#env, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#child = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        this.output = `${this.output}${text}`.slice(-100_000);
      });
    }
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!(await fetch(`${this.url}/healthz`).catch(() => undefined))?.ok) {
      if (child.exitCode !== null || Date.now() > deadline)
        throw new Error(`The server did not start:\n${this.output}`);
      await sleep(25);
    }
  }

  async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.exitCode === null && child.kill(signal)) await once(child, 'exit');
  }

  /** Stops the server and deletes its workspace. */
  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
