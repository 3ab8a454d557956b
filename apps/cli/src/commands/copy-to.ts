import { copyWorkspace, type Settings } from '@optree/server';
import { plural } from '@optree/tree';
import type { Command } from 'commander';
import { addSettings } from '../inputs/setting-options.ts';
import { print } from '../io/terminal.ts';

async function copy(settings: Settings, url: string): Promise<void> {
  if (!/^postgres(?:ql)?:\/\//.test(url)) throw new Error('The URL must start with postgres://.');
  const { tools, agents, secrets, history } = await copyWorkspace(settings, url);
  const copied = [plural(tools, 'tool'), plural(agents, 'agent'), plural(secrets, 'secret'), plural(history, 'run')];
  print(['green', `Copied ${copied.join(', ')}.`]);
  print("To serve it, set OPTREE_DATABASE_URL, with this workspace's OPTREE_ADMIN_KEY and OPTREE_ENCRYPTION_KEY.");
}

export function define(command: Command): void {
  const settings = addSettings(command, ['data-dir', 'encryption-key']);
  command.argument('<url>', "The database's postgres:// URL").action((url: string) => copy(settings(), url));
}
