import { type Operation, readsOf, scopeAt, textForm } from '@optree/tree';
import type { DocumentState } from '../../document/document-store.ts';
import { TOOL_ID } from '../canvas-layout/items.ts';

const SCRIPT_READ = /\b(args|tooldata|userdata)(?:\??\.|(?:\?\.)?\[['"])(\w+)/g;

function keysReadBy(operation: Operation): (readonly [root: string, key: string])[] {
  if (operation.kind !== 'code') return readsOf(operation).map(({ root, path }) => [root, path[0]]);
  return Array.from(textForm(operation.config.source_ts).matchAll(SCRIPT_READ), ([, root = '', key = '']) => [
    root,
    key,
  ]);
}

/** For each card that the selected operation reads from, what it reads, as `store.key`. An argument is the tool's. */
export function sourcesOf({ tool, records, idAt, selectedId }: DocumentState): Map<string, string[]> {
  const sources = new Map<string, string[]>();
  const selected = records.get(selectedId ?? '');
  const reads = selected ? keysReadBy(selected.operation) : [];
  if (!selected || reads.length === 0) return sources;
  const scope = scopeAt(tool, selected.path);
  for (const [root, key] of reads) {
    const binding = (root === 'args' || root === 'tooldata' || root === 'userdata') && scope[root].get(key);
    if (!binding) continue;
    const id = idAt.get(binding.writer ?? '') ?? TOOL_ID;
    sources.set(id, [...(sources.get(id) ?? []), `${root}.${key}`]);
  }
  return sources;
}
