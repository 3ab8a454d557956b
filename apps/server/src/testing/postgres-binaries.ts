// Run as a command, it installs PostgreSQL and PgBouncer if need be, so that test files which start together do not each try to.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, globSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const TOOLCHAIN = fileURLToPath(new URL('../../../../.toolchain', import.meta.url));

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** The folder that holds all of a package's `programs`. The package is installed if the machine has none. */
function installed(name: string, programs: string[]): string {
  const prefix = join(TOOLCHAIN, name);
  // A checkout in root's home may be out of the other user's reach.
  const runs = (file: string): boolean =>
    existsSync(file) && spawnSync(file, ['--version'], { ...unprivileged(), cwd: '/' }).status === 0;
  const find = (): string | undefined =>
    [
      ...(process.env.PATH ?? '').split(delimiter),
      ...globSync('/usr/lib/postgresql/*/bin'),
      '/usr/sbin',
      join(prefix, 'bin'),
    ].find((folder) => programs.every((program) => runs(join(folder, program))));
  const installers = [
    ['micromamba', 'create', '-qy', '-p', prefix, '-c', 'conda-forge', name],
    ['sh', '-c', `apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy ${name}`],
  ] as const;
  let folder = find();
  for (const [command, ...args] of installers) {
    if (folder) break;
    spawnSync(command, args, { stdio: ['ignore', 2, 2] });
    folder = find();
  }
  if (!folder) throw new Error(`Could not install ${name}. Install it, and put ${programs.join(' and ')} on PATH.`);
  return folder;
}

/** The folder that holds `initdb` and `postgres`. */
export function postgresBinaries(): string {
  return installed('postgresql', ['initdb', 'postgres']);
}

export function pgBouncerBinary(): string {
  return join(installed('pgbouncer', ['pgbouncer']), 'pgbouncer');
}

if (import.meta.main) {
  postgresBinaries();
  pgBouncerBinary();
}
