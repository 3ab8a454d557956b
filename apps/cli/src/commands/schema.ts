import type { Command } from 'commander';
import { printJson } from '../io/terminal.ts';
import { toolFileSchema } from '../tool-file-schema.ts';

export function define(command: Command): void {
  command.action(() => printJson(toolFileSchema()));
}
