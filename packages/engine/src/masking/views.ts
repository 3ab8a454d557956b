// A view decides what is masked, depending on who gets the value.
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

/** For traces and logs, where masking too much is acceptable. */
export const TRACE: View = { form: 'told', masks: () => true };

/** What the caller or the model gets. */
export const TOLD: View = { form: 'told', masks: isUnmistakable };
/** What `userdata` or a page gets. */
export const KEPT: View = { form: 'kept', masks: isUnmistakable };

/** The same two views for an answer from an API, a script or a page, which alone can echo a short secret. */
export const TOLD_ANSWER: View = { form: 'told', masks: isEcho };
export const KEPT_ANSWER: View = { form: 'kept', masks: isEcho };

/** The views that a template reads its tokens with. Its result is searched afterwards. */
export const MARKS: Record<View['form'], View> = { told: { form: 'told' }, kept: { form: 'kept' } };
/** The same, for a template with a format that spells a value anew. */
export const SEARCHED: Record<View['form'], View> = { told: TOLD, kept: KEPT };
