import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../support/build.ts';

/** A peer from npm, installed on first use in an ignored folder. `natives` are the modules to compile for it. */
export function peerPackage(name: string, version: string, natives: string[] = []) {
  const prefix = join(ROOT, '.toolchain', 'peers', `${name}-${version}`);
  const done = join(prefix, 'installed');
  // Node's own headers lie beside it, so a build downloads nothing.
  const node = dirname(dirname(process.execPath));
  const build = { npm_config_nodedir: node, CPATH: join(node, 'include'), npm_config_build_from_source: 'true' };
  const env = { ...process.env, ...build, JOBS: 'max' };
  const npm = (...args: string[]): unknown =>
    execFileSync('npm', [...args, '--prefix', prefix, '--loglevel=error'], { env, stdio: ['ignore', 2, 2] });
  return {
    folder: join(prefix, 'node_modules', name),
    install(): void {
      if (existsSync(done)) return;
      console.error(`Installing ${name} ${version}`);
      mkdirSync(prefix, { recursive: true });
      npm('install', '--ignore-scripts', '--no-audit', '--no-fund', `${name}@${version}`);
      if (natives.length > 0) npm('rebuild', ...natives);
      writeFileSync(done, '');
    },
  };
}
