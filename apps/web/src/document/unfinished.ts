import { errorAt, type Issue } from '@optree/tree';
import { toast } from '../ui/toast.tsx';
import type { DraftState, DraftStore, Unfinished } from './draft-store.ts';
import { problemText } from './problem-text.ts';

/** A control shows its own unfinished text as a problem, so a form leaves such issues out. */
export function isUnfinished(issue: Issue): boolean {
  return issue.code === 'unfinished_text';
}

function issueOf({ field, problem }: Unfinished, path: string | null): Issue {
  return { ...errorAt(field || 'The JSON', 'unfinished_text', { cause: problem }), field, path };
}

export function unfinishedIssues({ unfinished, records }: DraftState<unknown>): Issue[] {
  return unfinished.map((text) => issueOf(text, records.get(text.owner ?? '')?.path ?? null));
}

export function describeUnfinished(text: Unfinished): string {
  return problemText(issueOf(text, null));
}

/** Says whether any of the drafts has unfinished text, and if so tells the user that nothing was run. */
export function refuseUnfinished(...stores: Pick<DraftStore<unknown>, 'content'>[]): boolean {
  const [text] = stores.flatMap((store) => store.content().unfinished);
  if (!text) return false;
  const where = text.owner === null ? '' : `Operation ${text.owner}: `;
  toast(`Nothing was run. ${where}${describeUnfinished(text)}`, { tone: 'danger' });
  return true;
}
