// What a process and all that it started take of the machine, as Linux reports it.
import { readdirSync, readFileSync } from 'node:fs';

/** Empty for a process that has just ended. */
function procFile(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields of `stat` that follow the command's name. */
function statOf(pid: number): number[] {
  return procFile(`${pid}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ')
    .map(Number);
}

function familyOf(root: number): number[] {
  const all = readdirSync('/proc').map(Number).filter(Number.isInteger);
  const children = Map.groupBy(all, (pid) => statOf(pid)[1]);
  const family = [root];
  for (const pid of family) family.push(...(children.get(pid) ?? []));
  return family.filter((pid) => !procFile(`${pid}/comm`).startsWith('npm'));
}

/** Proportional set size, so that pages which processes share are counted once. npm, as a launcher, is left out. */
export function megabytesOf(root: number): number {
  const sizes = familyOf(root).map((pid) => Number(/^Pss: +(\d+)/m.exec(procFile(`${pid}/smaps_rollup`))?.[1] ?? 0));
  return sizes.reduce((sum, size) => sum + size, 0) / 1024;
}

const TICK_MS = 10;

/** User and system time, with that of children that have ended. */
export function cpuMillisecondsOf(root: number): number {
  const ticks = familyOf(root).flatMap((pid) => statOf(pid).slice(11, 15));
  return ticks.reduce((sum, count) => sum + count, 0) * TICK_MS;
}
