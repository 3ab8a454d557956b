import type { Reply, RunInfo } from '@optree/client';
import type { Plan, RunEvent, RunOutcome } from '@optree/runtime';
import type { Operation } from '@optree/tree';
import { reaches, type Scope } from '../access/scope.ts';
import type { Log } from '../common/log.ts';
import type { History } from '../history/history.ts';
import type { RunFacts } from '../history/run-row.ts';
import type { Caller, PageCaller } from '../http/request.ts';
import { timeOfId } from '../store/index.ts';
import type { Host, ReplyOutcome } from './host.ts';
import { withoutData } from './outcomes-only.ts';

export interface RunSpec extends RunFacts {
  /** `null` if the server itself started it, as for the `on_exit` of an idle conversation. */
  caller: Caller | null;
  runId: string;
  plan: Plan;
  /** The version's number, or a draft's operations. */
  tree: number | Operation[];
  host?: Host;
  /** Set before a live run's `run_finished` if a `background_finished` will follow it. */
  hasBackground?: boolean;
}

/** A listener for every event of every run, masked and in order. It must not change them. */
export type Fold = (run: RunSpec, event: RunEvent) => void;

interface ActiveRun {
  run: RunSpec;
  abort: AbortController;
}

/** Who sends a command: a key, or the page of a conversation. */
export type Sender = Scope | PageCaller;
export type Command = { from: Sender } & ({ type: 'cancel' } | { type: 'reply'; reply: Reply });
export type CommandOutcome = ReplyOutcome | 'not_found';

export function isBeyond(sender: Sender, { openedWith }: Pick<RunSpec, 'openedWith'>): boolean {
  return 'agents' in sender && !reaches(sender, openedWith);
}

function infoOf({ runId, toolId, plan, mode, tree, agentId, conversationId }: RunSpec): RunInfo {
  return {
    run_id: runId,
    tool_id: toolId,
    tool_name: plan.tool.name,
    mode,
    version: typeof tree === 'number' ? tree : null,
    conversation_id: conversationId ?? null,
    agent_id: agentId ?? null,
    started_at: new Date(timeOfId(runId)).toISOString(),
  };
}

/** The runs in flight on this server. Each is here from its start until its last background step has ended. */
export class ActiveRuns {
  readonly #runs = new Map<string, ActiveRun>();
  readonly #history: History;
  readonly #folds: Fold[];
  readonly #log: Log;

  constructor(history: History, folds: Fold[], log: Log) {
    this.#history = history;
    this.#folds = folds;
    this.#log = log;
  }

  get size(): number {
    return this.#runs.size;
  }

  /** Runs `start`, registers the run for cancels and replies, and passes its events to the folds. */
  async track<Outcome extends RunOutcome>(
    run: RunSpec,
    start: (signal: AbortSignal, onEvent: (event: RunEvent) => void) => Promise<Outcome>,
  ): Promise<Outcome> {
    const abort = new AbortController();
    this.#runs.set(run.runId, { run, abort });
    let outcome: Outcome | undefined;
    try {
      const backlog = this.#history.backlogOf(run.toolId);
      if (backlog) await backlog;
      outcome = await start(abort.signal, (event) => this.#emit(run, event));
      return outcome;
    } finally {
      if (outcome && run.mode === 'live') void this.#reportAfterAnswer(run, outcome);
      else this.#runs.delete(run.runId);
    }
  }

  list(): RunInfo[] {
    return Array.from(this.#runs.values(), ({ run }) => infoOf(run));
  }

  /** Returns `undefined` if the run is not on this server. */
  command(runId: string, command: Command): CommandOutcome | undefined {
    const active = this.#runs.get(runId);
    if (!active) return undefined;
    const { run, abort } = active;
    const { from } = command;
    if (isBeyond(from, run)) return 'not_found';
    if (command.type === 'cancel') {
      abort.abort();
      return 'accepted';
    }
    const isPage = 'conversationId' in from;
    if (isPage && from.conversationId !== run.conversationId) return 'not_waiting';
    return run.host?.reply(command.reply, isPage ? 'page' : 'host') ?? 'not_waiting';
  }

  cancelAll(): void {
    for (const { abort } of this.#runs.values()) abort.abort();
  }

  #emit(run: RunSpec, whole: RunEvent): void {
    const event = run.outcomesOnly ? withoutData(whole) : whole;
    if (!event) return;
    for (const fold of this.#folds) {
      try {
        fold(run, event);
      } catch (err) {
        this.#log.error({ err, run_id: run.runId }, "Could not handle a run's event");
      }
    }
  }

  async #reportAfterAnswer(run: RunSpec, { report, background }: RunOutcome): Promise<void> {
    try {
      // The next tick comes after the promises that write the answer, and before any request that could ask for the run.
      await new Promise((resolve) => process.nextTick(resolve));
      run.hasBackground = background !== null;
      report('run_finished');
      if (!background) return;
      await background;
      report('background_finished');
    } catch (err) {
      this.#log.error({ err, run_id: run.runId }, "Could not mask a run's trace");
    } finally {
      this.#runs.delete(run.runId);
    }
  }
}
