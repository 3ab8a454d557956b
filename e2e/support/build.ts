import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export const ROOT: string = join(import.meta.dirname, '../..');

/** Builds whatever is stale, as `npm start` does. */
export default function build(): void {
  execFileSync(process.execPath, [join(ROOT, 'scripts/setup.mjs'), '--build'], { stdio: 'inherit' });
}
