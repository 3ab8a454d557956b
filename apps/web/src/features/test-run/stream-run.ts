import type { Tool, TraceEvent } from '@optree/tree';
import { api, noticeSignOut, queryClient } from '../../api/client.ts';
import { argumentsToSend } from '../run-input/big-integers.ts';
import { type Trace, withError, withEvents } from './trace.ts';

/** What decides how a tool runs. Its name and its tests are left out, so that a problem in them stops no run. */
export function runnableFields(tool: Tool): Partial<Tool> {
  const { json_schema = null, operations = [], silent = null, long_running_task = null } = tool;
  return { json_schema, operations, silent, long_running_task, tests: [] };
}

/** Test-runs a tool as it is on screen, and gives its trace at most once a frame. Never rejects. */
export async function streamRun(
  toolId: string,
  tool: Tool,
  started: Trace,
  show: (trace: Trace) => void,
): Promise<void> {
  const { input } = started;
  let trace = started;
  const events: TraceEvent[] = [];
  let frame = 0;
  function flush(): void {
    cancelAnimationFrame(frame);
    trace = withEvents(trace, events.splice(0));
    show(trace);
  }
  try {
    const args = argumentsToSend(tool.json_schema, input.arguments ?? {});
    for await (const event of api.tools.runStream(toolId, { ...input, arguments: args, draft: runnableFields(tool) })) {
      if (events.push(event as TraceEvent) === 1) frame = requestAnimationFrame(flush);
    }
    flush();
  } catch (error) {
    flush();
    noticeSignOut(error);
    show(withError(trace, error as Error));
  }
  queryClient.invalidateQueries({ queryKey: ['runs'] });
}
