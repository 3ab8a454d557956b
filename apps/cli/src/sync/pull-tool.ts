import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { StoredTool } from '@optree/client';
import { getIn, readJsonText, readToolFile, writeToolFile } from '@optree/tree';
import { readText, writeText } from '../io/files.ts';
import { hashOf, type SyncState } from './sync-state.ts';

interface LocalFile {
  /** `name` and `hash` are missing if the file is broken, which counts as a change. */
  name?: string;
  hash?: string;
  schema?: string;
}

function readLocal(folder: string, file: string): LocalFile | undefined {
  const path = join(folder, file);
  if (!existsSync(path)) return undefined;
  const text = readText(path);
  const [document, read] = [readJsonText(text), readToolFile(text, file)];
  const schema = 'value' in document ? getIn(document.value, ['$schema']) : undefined;
  return {
    ...('tool' in read && { name: read.tool.name, hash: hashOf(read.tool) }),
    ...(typeof schema === 'string' && { schema }),
  };
}

/** Returns the file and what became of it. Throws rather than overwrite a change, unless forced. */
export function pullTool(folder: string, syncState: SyncState, tool: StoredTool, force: boolean): [string, string] {
  const [ownName, hash, known] = [`${tool.name}.json`, hashOf(tool), syncState.fileOf(tool.id)];
  const file = known && existsSync(join(folder, known)) ? known : ownName;
  const [path, local, last] = [join(folder, file), readLocal(folder, file), syncState.lastSync(tool.id, file)];
  if (local?.hash === hash) {
    syncState.record(file, tool);
    return [path, 'unchanged'];
  }
  if (local && !force && !(last && local.hash === last.hash)) {
    if (last?.hash === hash) return [path, 'kept, with changes to push'];
    const why = last
      ? `and the server's tool have both changed since revision ${last.revision}`
      : "differs from the server's tool, and was never synced with it";
    throw new Error(`${path} ${why}. To overwrite the file, pull with --force.`);
  }
  // A file that is named after its tool follows a rename, if the new name is free.
  const follows = file === `${local?.name}.json` && !existsSync(join(folder, ownName));
  const target = follows ? ownName : file;
  writeText(join(folder, target), writeToolFile(tool, local?.schema));
  syncState.record(target, tool);
  if (!follows) return [path, local ? 'updated' : 'created'];
  rmSync(path);
  return [join(folder, target), `renamed from ${file}`];
}
