// What a run's page asks of the editor that it opens. It is not in the URL, so that neither a link nor Back repeats it.
import type { PastRunAction } from './use-past-run.ts';

interface Errand {
  action: PastRunAction;
  runId: string;
}

const errands = new Map<string, Errand>();

export function leaveErrand(toolId: string, errand: Errand): void {
  errands.set(toolId, errand);
}

export function takeErrand(toolId: string): Errand | undefined {
  const errand = errands.get(toolId);
  errands.delete(toolId);
  return errand;
}
