import type { TestInput } from '@optree/tree';
import { api, hasStatus, queryClient } from '../../api/client.ts';
import { useEditor } from '../../document/editor.ts';
import { useToolId } from '../../document/saving/use-autosave.ts';
import { refuseUnfinished } from '../../document/unfinished.ts';
import { toastError } from '../../ui/toast.tsx';
import { openDock } from '../panels/panels.ts';
import { useInputStore } from '../run-input/remembered-input.ts';
import { marksOf, paint } from './marks.ts';
import { useLastRun, useRunStore } from './run-store.ts';
import { streamRun } from './stream-run.ts';
import { isRunning } from './trace.ts';

export async function cancelRun(runId: string): Promise<void> {
  // A 409 says that it has just ended by itself.
  await api.runs.cancel(runId).catch((error: unknown) => hasStatus(error, 409) || toastError(error));
  await queryClient.invalidateQueries({ queryKey: ['runs'] });
}

interface Runner {
  isRunning: boolean;
  /** Runs the draft on the test panel's input. */
  run(): void;
  replay(recording: TestInput): void;
  cancel(): void;
}

/** One run at a time: a second press while one is going does nothing, so that it books nothing twice. */
export function useRunner(): Runner {
  const editor = useEditor();
  const store = useRunStore();
  const toolId = useToolId();
  const input = useInputStore();

  function start(given: TestInput, isReplay: boolean): void {
    const last = store.getState();
    openDock('test');
    if (last && isRunning(last.trace)) return;
    if (refuseUnfinished(editor.document, ...(isReplay ? [] : [input]))) return;
    const { tool, records, idAt } = editor.document.getState();
    streamRun(toolId, tool, given, (trace) => {
      store.setState({ trace, records, idAt, isReplay }, true);
      const fadeUnmarked = trace.result !== null && editor.document.getState().records === records;
      if (trace.error && trace.steps.size === 0) editor.overlay.getState().legend?.onClear();
      else paint(editor, { label: isReplay ? 'Replay' : 'Test run', byPath: marksOf(trace), idAt, fadeUnmarked });
    });
  }

  return {
    isRunning: useLastRun((last) => last !== null && isRunning(last.trace)),
    run: () => start(input.getState().draft, false),
    replay: (recording) => start(recording, true),
    cancel() {
      const runId = store.getState()?.trace.runId;
      if (runId) cancelRun(runId);
    },
  };
}
