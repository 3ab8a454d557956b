import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../support/build.ts';

/** A peer from npm, installed on first use in an ignored folder. `natives` are the modules to compile for it. */
export function peerPackage(name: string, version: string, natives: string[] = []) {
  const prefix = join(ROOT, '.toolchain', 'peers', `${name}-${version}`);
  const done = join(prefix, 'installed');
  // Node's own headers lie beside it, so a build downloads nothing.
  const env = { ...process.env, npm_config_nodedir: dirname(dirname(process.execPath)) };
  const npm = (...args: string[]): unknown =>
    execFileSync('npm', [...args, '--prefix', prefix, '--loglevel=error'], { env, stdio: ['ignore', 2, 2] });
  return {
    folder: join(prefix, 'node_modules', name),
    install(): void {
      if (existsSync(done)) return;
      console.error(`Installing ${name} ${version}`);
      mkdirSync(prefix, { recursive: true });
      npm('install', '--ignore-scripts', '--no-audit', '--no-fund', `${name}@${version}`);
      for (const native of natives)
        npm('exec', '--', 'node-gyp', 'rebuild', '-C', join(prefix, 'node_modules', native));
      writeFileSync(done, '');
    },
  };
}
