import { setFlagsFromString } from 'node:v8';
import { type Settings, startServer } from '@optree/server';
import type { Command } from 'commander';
import { readAssets } from '../assets.ts';
import { addSettings } from '../inputs/setting-options.ts';
import { print } from '../io/terminal.ts';

/** The listeners stay, so that a repeated signal (npm forwards one) changes nothing. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
}

async function openInBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url);
}

async function serve(settings: Settings, mayOpen: boolean): Promise<void> {
  const stopped = stopSignal();
  // V8 varies how much garbage it lets pile up, and keeps the largest heap that it has had, so memory would rise in
  // steps for many minutes. At 100, conversations are up to a tenth slower.
  setFlagsFromString('--heap-growing-percent=150');
  const server = await startServer(settings, readAssets());
  print(['green', 'Optree is ready.'], ` Sign in at ${server.signInUrl}`);
  // A failure to open a browser is ignored, because the printed link is enough.
  if (mayOpen && process.stdout.isTTY) openInBrowser(server.signInUrl).catch(() => {});
  await stopped;
  await server.close();
  process.exit();
}

export function define(command: Command): void {
  const settings = addSettings(command);
  command
    .option('--no-open', 'Do not open the editor in a browser')
    .action(({ open }: { open: boolean }) => serve(settings(), open));
}
