import { type Tool, toolSchema } from '@optree/tree';
import { identical } from '../../fields/identical.ts';

const FIELDS = Object.keys(toolSchema.shape) as (keyof Tool)[];

/** What the author wrote, without what the server adds. */
export function draftOf(stored: Tool): Tool {
  return Object.fromEntries(FIELDS.filter((field) => field in stored).map((field) => [field, stored[field]])) as Tool;
}

/** The PATCH that turns `base` into `tool`, or `null` if they are the same. A field that is gone is sent as `null`. */
export function changesFrom(base: Tool, tool: Tool): Partial<Tool> | null {
  const fields = new Set([...FIELDS, ...(Object.keys(tool) as (keyof Tool)[])]);
  const changed = [...fields].filter((field) => !identical(base[field] ?? null, tool[field] ?? null));
  return changed.length > 0 ? Object.fromEntries(changed.map((field) => [field, tool[field] ?? null])) : null;
}
