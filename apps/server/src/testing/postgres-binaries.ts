// Run as a command, it installs PostgreSQL if need be, so that test files which start together do not each try to.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, globSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PREFIX = fileURLToPath(new URL('../../../../.toolchain/postgresql', import.meta.url));
const INSTALLERS = [
  ['micromamba', 'create', '-qy', '-p', PREFIX, '-c', 'conda-forge', 'postgresql'],
  ['sh', '-c', 'apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy postgresql'],
] as const;

/** PostgreSQL refuses to run as root. */
export function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** A checkout in root's home may be out of that user's reach. */
function isUsable(folder: string): boolean {
  return (
    existsSync(join(folder, 'initdb')) &&
    spawnSync(join(folder, 'postgres'), ['--version'], { ...unprivileged(), cwd: '/' }).status === 0
  );
}

function find(): string | undefined {
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...globSync('/usr/lib/postgresql/*/bin'),
    join(PREFIX, 'bin'),
  ];
  return folders.find(isUsable);
}

/** The folder that holds `initdb` and `postgres`, which are installed if the machine has none. */
export function postgresBinaries(): string {
  let folder = find();
  for (const [command, ...args] of INSTALLERS) {
    if (folder) break;
    spawnSync(command, args, { stdio: ['ignore', 2, 2] });
    folder = find();
  }
  if (!folder) throw new Error('Could not install PostgreSQL. Install it, and put its initdb and postgres on PATH.');
  return folder;
}

if (import.meta.main) postgresBinaries();
