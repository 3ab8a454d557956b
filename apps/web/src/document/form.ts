import type { ConfigOf, Issue, Kind } from '@optree/tree';
import { createContext, use } from 'react';
import { useIssues } from './editor.ts';
import { isUnfinished } from './unfinished.ts';

/** What a kind's form edits. Its config is work in progress, so any field may hold any JSON. */
export interface Form<Config> {
  id: string;
  config: Config;
  defaults: Partial<Config>;
  /** Merges fields into the config. `undefined` removes one. Edits that name the same gesture are one undo step. */
  set(fields: Partial<Config>, gesture?: string): void;
}

export interface FormProps<K extends Kind> {
  form: Form<ConfigOf<K>>;
}

/** The id of the operation being inspected, or `null` for the tool. */
export const InspectedContext = createContext<string | null>(null);

export function isUnder(field: string | null | undefined, outer: string): boolean {
  return field === outer || field?.startsWith(`${outer}.`) === true;
}

/** The issues of a dotted field, and of all that is inside it. Unfinished text is left to its control. */
export function useFieldIssues(field: string): Issue[] {
  return useIssues(use(InspectedContext)).filter((issue) => isUnder(issue.field, field) && !isUnfinished(issue));
}
