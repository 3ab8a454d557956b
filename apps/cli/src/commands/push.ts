import { basename, dirname, resolve } from 'node:path';
import type { Optree, StoredTool } from '@optree/client';
import { saveIssues } from '@optree/tree';
import type { Command } from 'commander';
import { listFiles, loadTool, PATHS_HELP } from '../io/files.ts';
import { forEach } from '../io/for-each.ts';
import { print } from '../io/terminal.ts';
import { addConnection, connect, type SyncFlags } from '../sync/connection.ts';
import { pushTool } from '../sync/push-tool.ts';
import { SyncState } from '../sync/sync-state.ts';

interface PushFlags extends SyncFlags {
  publish?: true;
  changelog?: string;
  updateAgents?: true;
}

/** A draft that is live already makes no new version, so that CI can publish on every commit. */
async function publish(optree: Optree, path: string, tool: StoredTool, flags: PushFlags): Promise<void> {
  const { changelog, updateAgents: update_agents } = flags;
  const live = tool.draft_changed ? null : tool.published_version;
  if (live !== null) {
    if (update_agents) await optree.tools.rollback(tool.id, live, { update_agents });
    print(`${path}: `, ['dim', `version ${live} is live already`]);
    return;
  }
  const published = await optree.tools.publish(tool.id, { changelog, update_agents }, { revision: tool.revision });
  print(`${path}: `, ['green', `published as version ${published.version}`]);
  const behind = published.agents_behind.map(
    ({ name }) => `The agent "${name}" keeps its version. --update-agents moves it.`,
  );
  for (const warning of [...published.warnings, ...behind]) print(['yellow', `${path}: warning: ${warning}`]);
}

async function push(paths: string[], flags: PushFlags): Promise<void> {
  if (!flags.publish && (flags.changelog !== undefined || flags.updateAgents)) {
    throw new Error('--changelog and --update-agents go with --publish.');
  }
  const withServer = connect(flags);
  const pathsByName = new Map<string, string>();
  for (const [folder, files] of Map.groupBy(listFiles(paths), (path) => resolve(dirname(path)))) {
    const syncState = new SyncState(folder);
    await forEach(files, async (path) => {
      const tool = await loadTool(path, saveIssues);
      const twin = pathsByName.get(tool.name);
      if (twin) throw new Error(`${path}: ${twin} holds a tool named ${tool.name} too. Rename one.`);
      pathsByName.set(tool.name, path);
      return withServer(path, async (optree) => {
        const [stored, outcome] = await pushTool(optree, syncState, { path, tool }, flags.force === true);
        syncState.record(basename(path), stored);
        print(`${path}: `, [outcome === 'unchanged' ? 'dim' : 'green', outcome]);
        if (flags.publish) await publish(optree, path, stored, flags);
      });
    }).finally(() => syncState.save());
  }
}

export function define(command: Command): void {
  addConnection(command)
    .argument('<paths...>', PATHS_HELP)
    .option('--publish', 'Publish each tool whose draft is not live')
    .option('--changelog <text>', 'What changed, kept with the new versions')
    .option('--update-agents', 'Move published agents to the live versions')
    .option('--force', 'Overwrite drafts that have changed on the server since they were last synced')
    .action(push);
}
