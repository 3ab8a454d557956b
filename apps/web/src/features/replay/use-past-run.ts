import { api } from '../../api/client.ts';
import { useEditor } from '../../document/editor.ts';
import { loadChunk } from '../../ui/lazy.tsx';
import { toast, toastError } from '../../ui/toast.tsx';
import { useTestEditing } from '../saved-tests/test-editing.ts';
import { useRunner } from '../test-run/use-runner.ts';

export type PastRunAction = 'replay' | 'save';

/** Works from the stored run, even for one that has just streamed in: only there is its input masked. */
export function usePastRun(): (action: PastRunAction, runId: string) => void {
  const { document } = useEditor();
  const { replay } = useRunner();
  const editing = useTestEditing();

  async function act(action: PastRunAction, runId: string): Promise<void> {
    const [run, { recordingOf }, { testFromRun }] = await Promise.all([
      api.runs.get(runId),
      loadChunk(() => import('../recording/recording.ts')),
      loadChunk(() => import('../recording/test-from-run.ts')),
    ]);
    const { input, gaps } = recordingOf(run);
    if (action === 'save') {
      editing.setState({ test: testFromRun(run, document.getState().tool.tests ?? []), isNew: true, gaps }, true);
      return;
    }
    replay(input);
    if (gaps.length > 0) toast(`The replay may differ. ${gaps.join(' ')}`, { tone: 'danger' });
  }

  return (action, runId) => void act(action, runId).catch(toastError);
}
