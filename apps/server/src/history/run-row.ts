import { hash } from 'node:crypto';
import type { RunMode } from '@optree/client';
import type { Operation, RunResult } from '@optree/tree';
import { classOf, type RunRow, type SnapshotRow } from '../store/runs.ts';

export interface NewRun {
  toolId: string;
  toolName: string;
  mode: RunMode;
  /** The published version that ran, or a draft's operations. */
  tree: number | readonly Operation[];
  conversationId?: string | undefined;
  /** Its `run_id` comes from `newId`, when the run starts: the id is the run's start time and its place in lists. */
  result: Pick<RunResult, 'run_id' | 'ok' | 'duration_ms' | 'error' | 'error_type'>;
  input: unknown;
  /** From `packResult`. */
  trace: string;
}

const ERROR_LENGTH = 300;
/** About what a row's other columns and its index entries take. */
const ROW_BYTES = 300;

export function snapshotOf(tree: readonly Operation[]): SnapshotRow {
  const operations = JSON.stringify(tree);
  return { hash: hash('sha256', operations, 'base64url'), size: Buffer.byteLength(operations), operations };
}

export function rowOf(run: NewRun, snapshot: SnapshotRow | undefined): RunRow {
  const { result, trace } = run;
  const input = JSON.stringify(run.input);
  return {
    id: result.run_id,
    tool_id: run.toolId,
    tool_name: run.toolName,
    class: classOf(run.mode, result.ok),
    version: typeof run.tree === 'number' ? run.tree : null,
    snapshot: snapshot?.hash ?? null,
    conversation_id: run.conversationId ?? null,
    duration_ms: result.duration_ms,
    error_type: result.error_type,
    error: result.error === null ? null : JSON.stringify(result.error.slice(0, ERROR_LENGTH)),
    size: ROW_BYTES + Buffer.byteLength(input) + Buffer.byteLength(trace),
    input,
    trace,
  };
}
