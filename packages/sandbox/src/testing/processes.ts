import { spawnSync } from 'node:child_process';

function ps(...flags: string[]): string {
  return spawnSync('ps', flags, { encoding: 'utf8' }).stdout;
}

/** The sandbox processes that `parent` started. */
export function sandboxPids(parent = process.pid): number[] {
  return ps('-ww', '-A', '-o', 'pid=,ppid=,args=')
    .split('\n')
    .map((row) => row.trim().split(/\s+/))
    .filter(([, ppid, ...command]) => Number(ppid) === parent && command.includes('--no-node-snapshot'))
    .map(([pid]) => Number(pid));
}

/** A process that has ended but has not been reaped counts as gone. */
export function isAlive(pid: number): boolean {
  return /^[^Z]/.test(ps('-o', 'stat=', '-p', String(pid)).trim());
}
