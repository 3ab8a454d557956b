// Finds a Chromium, and installs one if there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

function find(): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return process.env.OPTREE_CHROMIUM ?? [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** Debian's build where we may install packages, and otherwise Playwright's own. */
function install(): string {
  const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  const command = canUseApt
    ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium fonts-liberation'
    : 'npx playwright install chromium';
  spawnSync(command, { shell: true, stdio: 'inherit', cwd: import.meta.dirname });
  const found = find();
  if (!found) throw new Error('No Chromium was found or could be installed. Set OPTREE_CHROMIUM to one.');
  return found;
}

export function launchOptions(): LaunchOptions {
  return { executablePath: find() ?? install(), args: ['--disable-quic'] };
}
