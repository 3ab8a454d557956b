import { copyWorkspace, type Settings } from '@optree/server';
import type { Command } from 'commander';
import { addSettings } from '../setting-options.ts';
import { count, print } from '../terminal.ts';

async function copy(settings: Settings, url: string): Promise<void> {
  if (!/^postgres(?:ql)?:\/\//.test(url)) throw new Error('The URL must start with postgres://.');
  const { tools, agents, secrets, runs } = await copyWorkspace(settings, url);
  const copied = [count(tools, 'tool'), count(agents, 'agent'), count(secrets, 'secret'), count(runs, 'run')];
  print(['green', `Copied ${copied.join(', ')}.`]);
  print("To serve it, set OPTREE_DATABASE_URL, with this workspace's OPTREE_ADMIN_KEY and OPTREE_ENCRYPTION_KEY.");
}

export function define(command: Command): void {
  const settings = addSettings(command, ['data-dir']);
  command.argument('<url>', "The database's postgres:// URL").action((url: string) => copy(settings(), url));
}
