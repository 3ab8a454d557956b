import type { Command } from 'commander';

interface Entry {
  summary: string;
  /** Only the command that was asked for is loaded. */
  load(): Promise<{ define(command: Command): void }>;
}

export const COMMANDS: Record<string, Entry> = {
  serve: { summary: 'Serve the editor and the API', load: () => import('./commands/serve.ts') },
  validate: { summary: 'List the errors and warnings of tool files', load: () => import('./commands/validate.ts') },
  run: { summary: 'Test-run a tool file, and show its trace', load: () => import('./commands/run.ts') },
  test: { summary: 'Run the saved tests of tool files', load: () => import('./commands/test.ts') },
  pull: { summary: "Write a server's tools into a folder", load: () => import('./commands/pull.ts') },
  push: { summary: 'Send tool files to a server', load: () => import('./commands/push.ts') },
  schema: { summary: 'Print the JSON Schema of a tool file', load: () => import('./commands/schema.ts') },
  backup: {
    summary: 'Copy a SQLite workspace into one file, also while it serves',
    load: () => import('./commands/backup.ts'),
  },
  'copy-to': {
    summary: 'Copy a SQLite workspace into an empty PostgreSQL database',
    load: () => import('./commands/copy-to.ts'),
  },
};
