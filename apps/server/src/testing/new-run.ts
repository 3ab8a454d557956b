import type { NewRun } from '../history/run-row.ts';
import { newId } from '../store/index.ts';

export function newRun({
  ok = true,
  id = newId(),
  ...fields
}: Partial<NewRun> & { ok?: boolean; id?: string } = {}): NewRun {
  return {
    toolId: 'tool',
    toolName: 'check_order',
    mode: 'test',
    tree: [{ kind: 'end_call' }],
    input: { arguments: { id: 1 } },
    trace: '[]',
    result: { run_id: id, ok, duration_ms: 1.5, error: ok ? null : 'no\0answer', error_type: ok ? null : 'timeout' },
    ...fields,
  };
}
