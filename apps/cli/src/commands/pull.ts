import { mkdirSync } from 'node:fs';
import { listAll, type StoredTool } from '@optree/client';
import type { Command } from 'commander';
import { forEach } from '../io/for-each.ts';
import { print } from '../io/terminal.ts';
import { addConnection, connect, type SyncFlags } from '../sync/connection.ts';
import { pullTool } from '../sync/pull-tool.ts';
import { SyncState } from '../sync/sync-state.ts';

async function pull(folder: string, flags: SyncFlags): Promise<void> {
  const tools = await connect(flags)(folder, (optree) => listAll((page) => optree.tools.list(page)));
  mkdirSync(folder, { recursive: true });
  const syncState = new SyncState(folder);
  // Tools that have a file come first: a rename may free the name that a new tool needs.
  const isNew = ({ id }: StoredTool): number => (syncState.fileOf(id) ? 0 : 1);
  await forEach(
    tools.toSorted((a, b) => isNew(a) - isNew(b)),
    (tool) => {
      const [path, outcome] = pullTool(folder, syncState, tool, flags.force === true);
      print(`${path}: `, [outcome === 'unchanged' ? 'dim' : 'green', outcome]);
    },
  );
  syncState.save();
  if (tools.length === 0) print('The server has no tools.');
}

export function define(command: Command): void {
  addConnection(command)
    .argument('<folder>', 'Where the <name>.json files go')
    .option('--force', 'Overwrite files that have changed since they were last synced')
    .action(pull);
}
