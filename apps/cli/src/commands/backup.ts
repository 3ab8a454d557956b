import { backUpWorkspace } from '@optree/server';
import type { Command } from 'commander';
import { addSettings } from '../inputs/setting-options.ts';
import { print } from '../io/terminal.ts';

export function define(command: Command): void {
  const settings = addSettings(command, ['data-dir']);
  command.argument('<file>', 'The backup to write. It must not exist').action(async (file: string) => {
    await backUpWorkspace(settings(), file);
    print(
      ['green', `Backed up to ${file}.`],
      ' Its secrets and runs can be read only with the encryption key, so keep that too.',
    );
  });
}
