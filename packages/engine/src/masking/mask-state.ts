import type { JsonObject, Roots } from '@optree/tree';
import { TooMuchToMaskError } from './budget.ts';
import { hideInInput, type KnownCredentials } from './credentials.ts';
import { Masker } from './masker.ts';
import type { Secrets } from './secret-needles.ts';
import { TOLD } from './views.ts';

/** A conversation's `userdata` or an agent's `vars`, for whoever only reads them, as a run's result would show them. */
export function maskState(
  root: 'userdata' | 'vars',
  state: Pick<Roots, 'userdata' | 'vars'>,
  known: KnownCredentials,
  secrets: Secrets,
): JsonObject {
  const masker = new Masker(secrets, []);
  const roots: Roots = { ...state, args: {}, tooldata: {}, system_vars: {}, secrets: {} };
  try {
    hideInInput(masker, roots, known.paths, known);
  } catch (error) {
    // From here on the masker returns a note in place of any value.
    if (!(error instanceof TooMuchToMaskError)) throw error;
  }
  return masker.trace(state[root], TOLD) as JsonObject;
}
