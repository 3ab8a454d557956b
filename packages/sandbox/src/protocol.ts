// What the pool and its child processes say to each other. A child imports only the types.
import type { HttpResponse, LIMITS, LogLevel } from '@optree/tree';

/** A child's one argument, as JSON. */
export type ChildLimits = Pick<
  typeof LIMITS,
  'scriptMemoryBytes' | 'scriptResultBytes' | 'scriptFetches' | 'valueBytes' | 'logLines'
>;

export interface RunMessage {
  type: 'run';
  code: string;
  inputJson: string;
  now: number | null;
  textLimit: number;
}

export interface FetchedMessage {
  type: 'fetched';
  id: number;
  answer: HttpResponse | { error: string };
}

export type ToChild = RunMessage | FetchedMessage;

export type Ending =
  | { type: 'returned'; json: string }
  /** `line` is that of the `throw` statement, for a value that has no stack. */
  | { type: 'threw'; message: string; stack: string; line: number | null; lastLines: string[] }
  | { type: 'result_too_large' }
  | { type: 'out_of_memory' };

export type FromChild =
  | { type: 'ready' }
  | { type: 'log'; level: LogLevel; text: string }
  | { type: 'fetch'; id: number; method: string; url: string; headers: Record<string, string>; body: string | null }
  /** The script is not a quick one. Sent again whenever the count changes. */
  | { type: 'still_running'; logsDropped: number }
  /** `spent` asks for the process to be replaced, because it holds on to memory. */
  | { type: 'ended'; ending: Ending; logsDropped: number; spent: boolean };
