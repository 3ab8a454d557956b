import { isJsonObject, type Json, type Tool } from '@optree/tree';
import { renameEntry } from '../../document/patch.ts';

/** The tool after a rename, with how many reads followed it; or why it is refused. */
export type Renamed = { tool: Tool; followed: number } | { problem: string };

export type Rename = (tool: Tool) => Renamed;

function renameAt(value: Json | undefined, path: readonly string[], from: string, to: string): Json | undefined {
  if (!isJsonObject(value)) return value;
  const [next, ...rest] = path;
  if (next === undefined) return Object.hasOwn(value, to) ? value : renameEntry(value, from, to);
  return Object.hasOwn(value, next) ? { ...value, [next]: renameAt(value[next], rest, from, to) as Json } : value;
}

/** Renames a key of the object at `path` in each saved test, which would otherwise start to fail. */
export function renameInTests(tool: Tool, path: readonly string[], from: string, to: string): Tool {
  if (!tool.tests?.length) return tool;
  return { ...tool, tests: tool.tests.map((test) => renameAt(test as Json, path, from, to) as typeof test) };
}
