import { basename } from 'node:path';
import { ApiError, type Optree, type StoredTool } from '@optree/client';
import { mapValues, type Tool, withoutServerFields } from '@optree/tree';
import { hashOf, type SyncState } from './sync-state.ts';

function find(optree: Optree, idOrName: string): Promise<StoredTool | undefined> {
  return optree.tools.get(idOrName).catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 404) return undefined;
    throw error;
  });
}

/** The tool of that name, or the one that the file was synced with, if the server has renamed it since. */
async function counterpartOf(
  optree: Optree,
  syncState: SyncState,
  file: string,
  name: string,
): Promise<StoredTool | undefined> {
  const named = await find(optree, name);
  // A tool that matches only by its live name may be synced with another file by now.
  if (named && (named.name === name || (syncState.fileOf(named.id) ?? file) === file)) return named;
  for (const id of syncState.idsOf(file)) {
    const former = await find(optree, id);
    if (!former) continue;
    if (hashOf(former) !== syncState.lastSync(id, file)?.hash) return former;
    // The name changed in the file. That makes a new tool, since hosts may still call the old one.
    syncState.forget(id);
  }
  return undefined;
}

/** Returns the server's tool and what became of it. Throws rather than overwrite a change, unless forced. */
export async function pushTool(
  optree: Optree,
  syncState: SyncState,
  { path, tool }: { path: string; tool: Tool },
  force: boolean,
): Promise<[StoredTool, string]> {
  const remote = await counterpartOf(optree, syncState, basename(path), tool.name);
  if (!remote) return [await optree.tools.create(tool), 'created'];
  const [hash, last] = [hashOf(remote), syncState.lastSync(remote.id, basename(path))];
  if (hash === hashOf(tool)) return [remote, 'unchanged'];
  if (!force && hash !== last?.hash) {
    const why = last ? `has changed since revision ${last.revision}` : 'differs, and was never synced with this file';
    throw new Error(
      `${path}: the server's ${remote.name} ${why}. Pull it first or, to overwrite it, push with --force.`,
    );
  }
  // An update keeps the fields that it omits, so a field that was removed from the file must be reset.
  const reset = mapValues(withoutServerFields(remote), () => null);
  return [await optree.tools.update(remote.id, { ...reset, ...tool }, { revision: remote.revision }), 'updated'];
}
