import type { Hook, RunMode } from '@optree/client';
import type { PackedRun } from '@optree/runtime';
import type { FrozenTree, RunResult } from '@optree/tree';
import type { HistoryCipher } from '../crypto/history-cipher.ts';
import type { NumberKeys } from '../crypto/number-keys.ts';
import type { Marks } from './run-marks.ts';
import { classOf } from './summary.ts';
import type { NewRunRow, SnapshotRow } from './write-queries.ts';

/** What is known of a run before it starts. */
export interface RunFacts {
  toolId: string;
  mode: RunMode;
  /** The agent that it runs as. */
  agentId?: string | undefined;
  conversationId?: string | undefined;
  /** The agent that its conversation was opened with, whose keys may answer it. */
  openedWith?: string | undefined;
  hook?: Hook | undefined;
  /** The caller's number, as the host sent it. */
  number?: string | null | undefined;
  /** If set, its events are cleared of the caller's data before any fold gets them. */
  outcomesOnly?: boolean | undefined;
}

export interface NewRun extends RunFacts {
  toolName: string;
  /** The published version that ran, or a draft's tree. */
  tree: number | FrozenTree;
  /** Its `run_id` comes from `newId`, when the run starts: the id is the run's start time and its place in lists. */
  result: Pick<RunResult, 'run_id' | 'ok' | 'degraded' | 'duration_ms' | 'error' | 'error_type' | 'code'>;
  /** Those of a run that was counted. */
  marks?: Marks | undefined;
  input: unknown;
  trace: PackedRun;
}

const ERROR_LENGTH = 300;
/** The approximate size of a row's other columns and its index entries. */
const ROW_BYTES = 300;
/** The same for the entries that find a run by its agent and its number. */
const SEARCH_BYTES = 300;
/** The same for each of its marks. */
const MARK_BYTES = 150;

export function snapshotOf(cipher: HistoryCipher, frozen: FrozenTree): SnapshotRow {
  const hash = cipher.idOf(frozen);
  const tree = cipher.encrypt(hash, 'tree', frozen);
  return { hash, size: tree.length, tree };
}

export function rowOf(
  cipher: HistoryCipher,
  numbers: NumberKeys,
  run: NewRun,
  snapshot: SnapshotRow | undefined,
): NewRunRow {
  const { result, input, trace, openedWith, hook, marks } = run;
  const markBytes = marks ? MARK_BYTES * (1 + marks.flaws.length) : 0;
  const outcomes_only = run.outcomesOnly || undefined;
  const json = JSON.stringify({ input, trace, openedWith, hook, outcomes_only });
  return {
    id: result.run_id,
    tool_id: run.toolId,
    tool_name: run.toolName,
    class: classOf({ mode: run.mode, ok: result.ok, degraded: result.degraded }),
    version: typeof run.tree === 'number' ? run.tree : null,
    snapshot: snapshot?.hash ?? null,
    conversation_id: run.conversationId ?? null,
    agent_id: run.agentId ?? null,
    number: outcomes_only ? null : numbers.keyOf(run.number),
    duration_ms: result.duration_ms,
    error_type: result.error_type,
    code: result.code ?? null,
    error: result.error === null ? null : cipher.encrypt(result.run_id, 'error', result.error.slice(0, ERROR_LENGTH)),
    route: marks?.route ?? null,
    flaws: marks?.flaws,
    plain_size: ROW_BYTES + markBytes + (run.agentId ? SEARCH_BYTES : 0) + Buffer.byteLength(json),
    json,
  };
}
