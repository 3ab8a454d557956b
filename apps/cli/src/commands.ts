import type { Command } from 'commander';

interface Entry {
  summary: string;
  /** Only the command that was asked for is loaded. */
  load(): Promise<{ define(command: Command): void }>;
}

export const COMMANDS: Record<string, Entry> = {
  serve: { summary: 'Serve the editor and the API', load: () => import('./commands/serve.ts') },
};
