// What a run's page asks of the editor that it opens. It is not in the URL, so that neither a link nor Back repeats it.
import type { PastRunAction } from './use-past-run.ts';

type PendingAction = { action: PastRunAction; runId: string };

const pendingByTool = new Map<string, PendingAction>();

export function setPendingAction(toolId: string, pending: PendingAction): void {
  pendingByTool.set(toolId, pending);
}

export function takePendingAction(toolId: string): PendingAction | undefined {
  const pending = pendingByTool.get(toolId);
  pendingByTool.delete(toolId);
  return pending;
}
