import type { StoredTool, ToolDetail } from '@optree/client';
import { checkSave, secretsUsedBy } from '@optree/runtime';
import { type JsonPath, type Tool, withExactNumbers, withoutServerFields } from '@optree/tree';
import type { DraftRecord } from '../drafts/draft-rows.ts';
import { refuseIfInUse } from '../drafts/in-use.ts';
import { notFound, refusal } from '../http/errors.ts';
import type { Queries, Store } from './queries.ts';

export type ToolRecord = DraftRecord<Tool>;

export function storedToolOf({ draft, ...record }: ToolRecord): StoredTool {
  return { ...draft, ...record };
}

export async function detailOf(queries: Queries, record: ToolRecord): Promise<ToolDetail> {
  return { ...storedToolOf(record), versions: await queries.tools.versions.list(record.id) };
}

export async function findTool(queries: Queries, idOrName: string): Promise<ToolRecord> {
  const record = await queries.tools.get(idOrName);
  if (!record) throw notFound('tool', idOrName);
  return record;
}

/** The stored fields with the given ones laid over them. Nothing is checked yet. */
export function overlay(stored: Partial<Tool>, fields: object | null | undefined): object {
  return { ...stored, ...withoutServerFields(fields) };
}

/** Throws a 422 unless the tool could be saved. */
export function savable(sent: object, found: readonly JsonPath[]): Tool {
  const { value: tool, bigIntegers } = withExactNumbers(sent, found);
  const issues = checkSave(tool, bigIntegers);
  if (issues.length > 0) throw refusal('invalid_request', issues);
  return tool as Tool;
}

export async function createTool(store: Store, tool: Tool): Promise<ToolDetail> {
  return { ...storedToolOf(await store.tools.create(tool, await secretsUsedBy(tool))), versions: [] };
}

/** Replaces a draft with what `edit` makes of it. If another write comes between, `edit` is asked again. */
export async function editTool(
  store: Store,
  idOrName: string,
  edit: (record: ToolRecord) => Tool | Promise<Tool>,
): Promise<ToolDetail> {
  for (;;) {
    const record = await findTool(store, idOrName);
    const tool = await edit(record);
    const saved = await store.tools.save(record.id, record.revision, tool, await secretsUsedBy(tool));
    if (saved) return detailOf(store, saved);
  }
}

/** Gives its id. */
export async function deleteTool(store: Store, idOrName: string): Promise<string> {
  const { id, draft } = await findTool(store, idOrName);
  await store.transaction(async (tx) => {
    await refuseIfInUse(tx, id, draft.name);
    await tx.tools.delete(id);
  });
  return id;
}
