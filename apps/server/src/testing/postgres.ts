// A throwaway PostgreSQL on loopback. Run as a command, it prints an empty database's URL and serves until it is stopped.

import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { freePort } from '@optree/tree/testing';
import pg from 'pg';
import { postgresBinaries, unprivileged } from './postgres-binaries.ts';

export interface TestPostgres {
  /** Its data folder, with `pg_hba.conf` and `postgresql.conf`. */
  folder: string;
  /** Makes an empty database, and gives its URL. */
  createDatabase(): Promise<string>;
  /** Takes the server away, keeping its data and its port for `resume`. */
  pause(): Promise<void>;
  resume(): Promise<void>;
  /** Stops it and deletes its data. */
  stop(): Promise<void>;
}

/** Runs one statement on a connection of its own. */
export async function queryOnce(url: string, text: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** `settings` are as in `postgresql.conf`, such as `fsync=off`. */
export async function startPostgres(settings: string[] = []): Promise<TestPostgres> {
  const [binaries, user, port] = [postgresBinaries(), unprivileged(), await freePort()];
  const folder = mkdtempSync(join(tmpdir(), 'optree-postgres-'));
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } };
  const urlOf = (database: string): string => `postgres://optree@127.0.0.1:${port}/${database}`;
  await promisify(execFile)(
    join(binaries, 'initdb'),
    ['-D', '.', '-U', 'optree', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );

  let server: ChildProcess;
  let databases = 0;
  const interrupt = (): boolean => server.kill('SIGINT');
  async function resume(): Promise<void> {
    const args = ['-D', '.', '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
    args.push(...['shared_buffers=16MB', ...settings].flatMap((setting) => ['-c', setting]));
    server = spawn(join(binaries, 'postgres'), args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    let log = '';
    server.stderr?.on('data', (text) => {
      log = `${log}${text}`.slice(-2000);
    });
    while (!(await queryOnce(urlOf('postgres'), 'select 1').catch(() => false))) {
      if (server.exitCode !== null) throw new Error(`PostgreSQL did not start:\n${log}`);
      await sleep(50);
    }
  }
  async function pause(): Promise<void> {
    if (interrupt()) await once(server, 'exit');
  }
  process.on('exit', interrupt);
  await resume();
  return {
    folder,
    async createDatabase() {
      const name = `workspace_${++databases}`;
      await queryOnce(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    pause,
    resume,
    async stop() {
      process.off('exit', interrupt);
      await pause();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

if (import.meta.main) {
  const postgres = await startPostgres();
  console.log(await postgres.createDatabase());
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  await postgres.stop();
}
