import { type Issue, isError, type Known } from '@optree/tree';
import { identical } from '../fields/identical.ts';

export interface Problems {
  all: readonly Issue[];
  errorCount: number;
  /** The key `null` holds the tool's own issues. A list stays the same object while its issues are equal. */
  byId: ReadonlyMap<string | null, readonly Issue[]>;
  /** Whether a script or the schema has changed since the server last looked at it. */
  isChecking: boolean;
  /** What the server found in a script, once it has looked. */
  script: Known['script'];
}

export const NO_ISSUES: readonly Issue[] = [];
export const NO_PROBLEMS: Problems = {
  all: NO_ISSUES,
  errorCount: 0,
  byId: new Map(),
  isChecking: false,
  script: () => undefined,
};

function keepIfEqual(old: readonly Issue[] | undefined, issues: readonly Issue[]): readonly Issue[] {
  return old && identical(old, issues) ? old : issues;
}

export function groupIssues(
  issues: readonly Issue[],
  idAt: ReadonlyMap<string, string>,
  previous: Problems,
): Omit<Problems, 'isChecking' | 'script'> {
  const groups = Map.groupBy(issues, ({ path }) => idAt.get(path ?? '') ?? null);
  return {
    all: keepIfEqual(previous.all, issues),
    errorCount: issues.filter(isError).length,
    byId: new Map(Array.from(groups, ([id, own]) => [id, keepIfEqual(previous.byId.get(id), own)])),
  };
}
