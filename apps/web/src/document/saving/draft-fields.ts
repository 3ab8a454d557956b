import { describeIssue, saveIssues, type Tool, toolSchema } from '@optree/tree';
import { identical } from '../../fields/identical.ts';

/** What saving must know of a tool, an agent or a task. */
export interface DraftKind<Draft> {
  /** What the author writes. The server adds the rest. */
  fields: readonly (keyof Draft)[];
  /** Whether two people's changes to different fields are both kept without asking. */
  merges: boolean;
  /** Why the server would refuse the draft, where that is known here. */
  refusalOf?(draft: Draft): string | undefined;
}

/** A tool is never merged: its fields refer to each other, so two valid changes can be invalid together. */
export const TOOL_DRAFT: DraftKind<Tool> = {
  fields: Object.keys(toolSchema.shape) as (keyof Tool)[],
  merges: false,
  refusalOf: (tool) => saveIssues(tool).slice(0, 1).map(describeIssue)[0],
};

export function pickFields<Draft extends object>(source: Draft, fields: readonly (keyof Draft)[]): Draft {
  return Object.fromEntries(fields.filter((field) => field in source).map((field) => [field, source[field]])) as Draft;
}

/** What the author wrote, without what the server adds. */
export function draftOf(stored: Tool): Tool {
  return pickFields(stored, TOOL_DRAFT.fields);
}

/** The PATCH that turns `base` into `draft`. A field that is gone is sent as `null`. */
export function changesFrom<Draft extends object>(base: Draft, draft: Draft): Partial<Draft> {
  const entries = changedFields(base, draft).map((field) => [field, draft[field] ?? null]);
  return Object.fromEntries(entries);
}

/** A field that is left out is the same as one that is `null`. */
export function changedFields<Draft extends object>(base: Draft, draft: Draft): (keyof Draft)[] {
  const fields = Object.keys({ ...base, ...draft }) as (keyof Draft)[];
  return fields.filter((field) => !identical(base[field] ?? null, draft[field] ?? null));
}
