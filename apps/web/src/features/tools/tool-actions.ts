import { listAll, type ToolDetail } from '@optree/client';
import { type Tool, writeToolFile } from '@optree/tree';
import { api, queryClient } from '../../api/client.ts';
import { draftOf } from '../../document/saving/draft-fields.ts';
import { freeName, stemOf } from './free-name.ts';

export function refreshTools(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['tools'] });
}

async function findFreeName(wanted: string): Promise<string> {
  const alike = await listAll((page) => api.tools.list({ ...page, q: stemOf(wanted), summary: true }));
  return freeName(wanted, new Set(alike.flatMap(({ name, live_name }) => [name, live_name ?? name])));
}

/** Creates a tool under its own name, or under the next free one. */
export async function createBeside(tool: Tool): Promise<ToolDetail> {
  return api.tools.create({ ...tool, name: await findFreeName(tool.name) });
}

export async function duplicateTool(id: string): Promise<ToolDetail> {
  const copy = await createBeside(draftOf(await api.tools.get(id)));
  await refreshTools();
  return copy;
}

export async function exportTool(id: string): Promise<void> {
  const tool = await api.tools.get(id);
  const href = URL.createObjectURL(new Blob([writeToolFile(tool)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${tool.name}.json` }).click();
  URL.revokeObjectURL(href);
}
