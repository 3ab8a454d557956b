import { type ErrorType, LIMITS, megabytes, type ScriptOutcome } from '@optree/tree';
import { sourceLineOf } from '../compiled-js.ts';
import type { Ending } from '../protocol.ts';

const OUT_OF_MEMORY = `the script exceeded its memory limit of ${megabytes(LIMITS.scriptMemoryBytes)}`;
/** What V8 prints as it ends a process over an allocation that it cannot make. */
const FATAL_ALLOCATION = /out of memory|\bOOM\b|invalid (size|array length|table size)|bad_alloc/i;
/** What V8 throws over one that it refuses. */
const REFUSED_ALLOCATION = /^RangeError: (Array buffer allocation failed|Invalid string length)/;

export function failure(type: ErrorType, message: string, logsDropped = 0): ScriptOutcome {
  return { ok: false, type, message, line: null, lastLines: [], logsDropped };
}

export function cancelled(logsDropped = 0): ScriptOutcome {
  return failure('cancelled', 'the script was cancelled', logsDropped);
}

export function outcomeOfEnding(ending: Ending, compiledJs: string, logsDropped: number): ScriptOutcome {
  switch (ending.type) {
    case 'returned':
      return { ok: true, json: ending.json, logsDropped };
    case 'threw': {
      const line = sourceLineOf(compiledJs, ending.stack) ?? ending.line;
      const message = REFUSED_ALLOCATION.test(ending.message) ? `${OUT_OF_MEMORY} (${ending.message})` : ending.message;
      return { ok: false, type: 'code_error', message, line, lastLines: ending.lastLines, logsDropped };
    }
    case 'result_too_large': {
      const message = `the script's result exceeds the limit of ${megabytes(LIMITS.scriptResultBytes)}`;
      return failure('tool_config', message, logsDropped);
    }
    case 'out_of_memory':
      return failure('code_error', OUT_OF_MEMORY, logsDropped);
    case 'process_full':
      return failure('platform', "this tool's scripts have used their share of the sandbox's memory", logsDropped);
  }
}

/** For a process that ended under its scripts. `cause` is its signal or exit code, and what it printed. */
export function outcomeOfCrash(cause: string, wasAlone: boolean, logsDropped: number): ScriptOutcome {
  if (FATAL_ALLOCATION.test(cause)) {
    const shared = `${OUT_OF_MEMORY}, or another script of this tool did, which ended the process that they shared`;
    return failure('code_error', wasAlone ? OUT_OF_MEMORY : shared, logsDropped);
  }
  return failure('platform', `the script's process ended unexpectedly (${cause.split('\n', 1)[0]})`, logsDropped);
}
