// What a run gives: its steps, effects, result and events.

import type { Store } from './fields.ts';
import type { Json, JsonObject } from './json.ts';
import type { Operator } from './kinds/if.ts';
import type { BareKind, ConfigOf, EffectKind, Kind } from './kinds/index.ts';
import type { Branch } from './operation.ts';

export const ERROR_TYPES = [
  'arguments',
  'tool_config',
  'tool_auth',
  'endpoint_error',
  'endpoint_unreachable',
  'timeout',
  'code_error',
  'cancelled',
  'platform',
] as const;
export type ErrorType = (typeof ERROR_TYPES)[number];

export type LogLevel = 'log' | 'info' | 'warn' | 'error';
export type LogLine = { level: LogLevel; text: string };

/** One HTTP exchange. A `body` is parsed if it is JSON, and `null` if there is none. */
export type HttpDetail = {
  /** `null` if the request could not be built. */
  request: { method: string; url: string; headers: Record<string, string>; body: Json } | null;
  /** `null` if no answer came. */
  response: { status: number; headers: Record<string, string>; body: Json } | null;
  mocked: boolean;
  /** In a script's `fetches`: why the call threw. */
  error?: string;
  error_type?: ErrorType;
};

export type CodeDetail = {
  logs: LogLine[];
  logs_dropped: number;
  result: Json;
  /** The line of `source_ts` that threw. */
  line: number | null;
  fetches: HttpDetail[];
};

/** `branch` is `null` if the comparison failed. */
export type IfDetail = { left: Json; op: Operator; right: Json; branch: Branch | null };

interface Details {
  http: HttpDetail;
  code: CodeDetail;
  if: IfDetail;
  frontend_rpc: ConfigOf<'frontend_rpc'> & { result?: Json };
}
/** For most kinds, the resolved config with its defaults. */
export type DetailOf<K extends Kind> = K extends keyof Details ? Details[K] : ConfigOf<K>;

export type Published = { store: Store; key: string; value: Json };

export type StepOf<K extends Kind> = {
  path: string;
  kind: K;
  status: 'ok' | 'failed' | 'simulated';
  /** Since the run started. */
  started_ms: number;
  duration_ms: number;
  /** If the operation failed before its templates resolved, only what was known by then. */
  detail: DetailOf<K>;
  published: Published[];
  error: string | null;
  error_type: ErrorType | null;
  background?: true;
  /** How to fix the failure, where Optree knows. */
  hint?: string;
};
export type Step = { [K in Kind]: StepOf<K> }[Kind];

/** What the host is asked to do. A run result's `effects` leave out `frontend_rpc`, whose answer is a result. */
export type EffectOf<K extends EffectKind> = { kind: K } & (K extends BareKind ? unknown : ConfigOf<K>);
export type Effect = { [K in EffectKind]: EffectOf<K> }[EffectKind];

export type ModelResponse = { operation: Kind; response: Json };

export type RunResult = {
  run_id: string;
  ok: boolean;
  duration_ms: number;
  error: string | null;
  error_type: ErrorType | null;
  /** The exact string that the model is handed, or `null` for nothing. */
  llm_response: string | null;
  llm_is_error: boolean;
  responses: ModelResponse[];
  effects: Effect[];
  tooldata: JsonObject;
  userdata: JsonObject;
  ended_call: boolean;
  handed_off: boolean;
  transferred: boolean;
  steps: Step[];
};

export type LiveResult = Omit<RunResult, 'steps' | 'tooldata' | 'responses'>;

/** What a test run emits as it goes. */
export type TraceEvent =
  | { event: 'run_started'; data: { run_id: string } }
  | { event: 'step_started'; data: { path: string; kind: Kind } }
  | { event: 'step_log'; data: { path: string } & LogLine }
  | { event: 'step_finished'; data: Step }
  | { event: 'run_finished'; data: RunResult };

/** One value of a run's result that is not what a saved test expects. A missing value is left out. */
export type Difference = { path: string; expected: Json; actual?: Json; message: string };

export type TestReport = {
  passed: number;
  failed: number;
  results: { name: string; passed: boolean; differences: Difference[]; run: RunResult }[];
  /** Operations' paths. */
  coverage: { covered: string[]; uncovered: string[] };
};
