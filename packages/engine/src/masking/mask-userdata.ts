import type { JsonObject, Roots } from '@optree/tree';
import { TooMuchToMaskError } from './budget.ts';
import { hideInInput, type KnownCredentials } from './credentials.ts';
import { Masker } from './masker.ts';
import type { Secrets } from './secret-needles.ts';
import { TOLD } from './views.ts';

/** A conversation's `userdata` for whoever only reads it, as a run's result would show it. */
export function maskUserdata(
  userdata: JsonObject,
  vars: JsonObject,
  known: KnownCredentials,
  secrets: Secrets,
): JsonObject {
  const masker = new Masker(secrets, []);
  const roots: Roots = { userdata, vars, args: {}, tooldata: {}, system_vars: {}, secrets: {} };
  try {
    hideInInput(masker, roots, known.paths, known);
  } catch (error) {
    // The masker now gives a note in place of any value.
    if (!(error instanceof TooMuchToMaskError)) throw error;
  }
  return masker.trace(userdata, TOLD) as JsonObject;
}
