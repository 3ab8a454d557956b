// Who a value is masked for.
import type { Found } from './search.ts';

export interface View {
  /** Which of a marked value's forms it gets. `kept` has hidden values real, and only secrets masked. */
  form: 'told' | 'kept';
  /** Whether it masks what a search found. Without this it makes no search. */
  masks?(found: Found): boolean;
}

function isUnmistakable({ needle: { reach }, isAlone }: Found): boolean {
  return reach === 'anywhere' || (reach === 'alone' && isAlone);
}

function isEcho(found: Found): boolean {
  return isUnmistakable(found) || (found.needle.reach === 'answers' && found.isAlone);
}

/** For people who debug, who may lose too much. */
export const TRACE: View = { form: 'told', masks: () => true };

/** What the caller or the model gets. */
export const TOLD: View = { form: 'told', masks: isUnmistakable };
/** What `userdata` or a page gets. */
export const KEPT: View = { form: 'kept', masks: isUnmistakable };

/** The same two, of what an API, a script or a page answered: only there can a short secret have come back. */
export const TOLD_ANSWER: View = { form: 'told', masks: isEcho };
export const KEPT_ANSWER: View = { form: 'kept', masks: isEcho };

/** What a template reads for each. Its result is searched afterwards. */
export const MARKS: Record<View['form'], View> = { told: { form: 'told' }, kept: { form: 'kept' } };
