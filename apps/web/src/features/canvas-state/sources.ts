import { type Known, keysReadBy, scopeAt } from '@optree/tree';
import type { DocumentState } from '../../document/document-store.ts';
import { TOOL_ID } from '../canvas-layout/items.ts';

/** For each card that the selected operation reads from, what it reads, as `store.key`. An argument is the tool's. */
export function sourcesOf(
  { tool, records, idAt, selectedId }: DocumentState,
  script: Known['script'],
): Map<string, string[]> {
  const sources = new Map<string, string[]>();
  const selected = records.get(selectedId ?? '');
  const reads = selected ? keysReadBy(selected.operation, script) : [];
  if (!selected || reads.length === 0) return sources;
  const scope = scopeAt(tool, selected.path);
  for (const { root, key } of reads) {
    const binding = (root === 'args' || root === 'tooldata' || root === 'userdata') && scope[root].get(key);
    if (!binding) continue;
    const id = idAt.get(binding.writer ?? '') ?? TOOL_ID;
    sources.set(id, [...(sources.get(id) ?? []), `${root}.${key}`]);
  }
  return sources;
}
