import type { Reply, RunInfo, RunMode } from '@optree/client';
import { type Plan, packResult, type RunOutcome } from '@optree/runtime';
import type { Operation } from '@optree/tree';
import type { Log } from '../common/log.ts';
import type { History } from '../history/history.ts';
import type { NewRun } from '../history/run-row.ts';
import type { Caller } from '../http/request.ts';
import { timeOfId } from '../store/index.ts';
import type { Host, Party, ReplyOutcome } from './host.ts';
import type { Metrics } from './metrics.ts';

export interface RunSpec {
  /** `null` if the server itself started it, as for the `on_exit` of an idle conversation. */
  caller: Caller | null;
  runId: string;
  toolId: string;
  mode: RunMode;
  plan: Plan;
  /** The version's number, or a draft's operations. */
  tree: number | Operation[];
  conversationId?: string | undefined;
  host?: Host;
}

interface ActiveRun extends RunSpec {
  abort: AbortController;
}

export type Command =
  | { type: 'cancel' }
  | {
      type: 'reply';
      reply: Reply /** Set if a page sends it: the conversation that its token opens. */;
      page?: string;
    };

function infoOf({ runId, toolId, plan, mode, tree, conversationId }: ActiveRun): RunInfo {
  return {
    run_id: runId,
    tool_id: toolId,
    tool_name: plan.tool.name,
    mode,
    version: typeof tree === 'number' ? tree : null,
    conversation_id: conversationId ?? null,
    started_at: new Date(timeOfId(runId)).toISOString(),
  };
}

/** The runs in flight on this server. Each is here from its start until its last background step has ended. */
export class ActiveRuns {
  readonly #runs = new Map<string, ActiveRun>();
  readonly #history: History;
  readonly #metrics: Metrics;
  readonly #log: Log;

  constructor(history: History, metrics: Metrics, log: Log) {
    this.#history = history;
    this.#metrics = metrics;
    this.#log = log;
  }

  get size(): number {
    return this.#runs.size;
  }

  /** Runs `start` where it can be cancelled and answered, then counts it and hands it to the history. */
  async track(spec: RunSpec, start: (signal: AbortSignal) => Promise<RunOutcome>): Promise<RunOutcome> {
    const run = { ...spec, abort: new AbortController() };
    this.#runs.set(run.runId, run);
    let outcome: RunOutcome | undefined;
    try {
      const backlog = this.#history.backlogOf(run.toolId);
      if (backlog) await backlog;
      outcome = await start(run.abort.signal);
      this.#record(run, outcome);
      return outcome;
    } finally {
      if (outcome?.background) void this.#followBackground(run, outcome);
      else this.#runs.delete(run.runId);
    }
  }

  list(): RunInfo[] {
    return Array.from(this.#runs.values(), infoOf);
  }

  /** Gives `undefined` if the run is not here. */
  command(runId: string, command: Command): ReplyOutcome | undefined {
    const run = this.#runs.get(runId);
    if (!run) return undefined;
    if (command.type === 'cancel') {
      run.abort.abort();
      return 'accepted';
    }
    const party: Party = command.page === undefined ? 'host' : 'page';
    if (party === 'page' && command.page !== run.conversationId) return 'not_waiting';
    return run.host?.reply(command.reply, party) ?? 'not_waiting';
  }

  cancelAll(): void {
    for (const { abort } of this.#runs.values()) abort.abort();
  }

  #record(run: ActiveRun, outcome: RunOutcome): void {
    const { run_id, duration_ms, error, error_type } = outcome.result;
    this.#history.add(() => storedForm(run, outcome));
    this.#metrics.countRun(run.mode, duration_ms, error_type);
    if (error_type === 'platform' || (error_type && run.mode === 'live')) {
      this.#log.warn({ run_id, tool: run.plan.tool.name, key: run.caller?.name, error_type, error }, 'A run failed');
    }
  }

  async #followBackground(run: ActiveRun, outcome: RunOutcome): Promise<void> {
    try {
      await outcome.background;
      this.#history.replace(() => storedForm(run, outcome));
      for (const { background, path, error, error_type } of outcome.result.steps) {
        if (!background || error === null) continue;
        this.#log.warn(
          { run_id: run.runId, tool: run.plan.tool.name, key: run.caller?.name, path, error_type, error },
          'A background step failed',
        );
      }
    } finally {
      this.#runs.delete(run.runId);
    }
  }
}

function storedForm({ toolId, plan, mode, tree, conversationId }: RunSpec, outcome: RunOutcome): NewRun {
  const { result, input } = outcome;
  const operations = typeof tree === 'number' ? plan.tool.operations : tree;
  return {
    toolId,
    toolName: plan.tool.name,
    mode,
    tree: typeof tree === 'number' ? tree : { operations, defaults: plan.tool.defaults },
    conversationId,
    result,
    input,
    trace: packResult(operations, result),
  };
}
