import type { Runtime } from '@optree/runtime';
import type { Log } from '../common/log.ts';
import type { Admission } from '../http/admission.ts';
import type { Preferences } from '../preferences/preferences.ts';
import type { Secrets } from '../secrets/secrets.ts';
import type { ActiveRuns } from './active-runs.ts';

/** What any run needs of the server. */
export interface RunServices {
  runtime: Runtime;
  admission: Admission;
  active: ActiveRuns;
  secrets: Secrets;
  preferences: Preferences;
  log: Log;
}
