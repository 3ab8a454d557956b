import type { Hook, HostEvent } from '@optree/client';
import type { KnownCredentials, RunOutcome } from '@optree/runtime';
import {
  type ConversationPort,
  type JsonPath,
  type LiveInput,
  type LiveResult,
  liveChannelOf,
  pathsUnder,
} from '@optree/tree';
import type { LiveAgent } from '../agents/live-agents.ts';
import { HttpError } from '../http/errors.ts';
import type { EventSink } from '../http/event-stream.ts';
import type { Caller } from '../http/request.ts';
import { newId, StoreUnavailableError } from '../store/index.ts';
import type { VersionPlan } from '../tools/plans.ts';
import { Host } from './host.ts';
import type { RunServices } from './run-services.ts';

export interface LiveRunOptions {
  /** The paths are those in the request's body, so they start with `arguments`. */
  bigIntegers?: readonly JsonPath[];
  /** Gets `run_started`, each effect and `turn_released`. Without one, nothing waits for the host. */
  stream?: EventSink<HostEvent> | null;
  /** Cancels the run until its tree has ended. Its background steps then go on whatever happens. */
  signal?: AbortSignal | undefined;
  /** The agent that it runs as. */
  agent?: LiveAgent | undefined;
  /** What the tool's agent and conversation know to be credentials. */
  credentials?: KnownCredentials;
  conversation?: {
    id: string;
    openedWith: string | undefined;
    hook?: Hook;
    outcomesOnly: boolean | undefined;
    /** Wraps the run's host, so that the conversation can look up a handoff's target, ask a page, or hang up. */
    port(host: Host): ConversationPort;
  };
}

const RELEASE_TURN_MS = 1000;

/** A refusal, or a failure to read the secrets, happens before a run's first step. */
function hasRun(error: unknown): boolean {
  return !(error instanceof HttpError || error instanceof StoreUnavailableError);
}

export class LiveRuns {
  readonly #services: RunServices;

  constructor(services: RunServices) {
    this.#services = services;
  }

  /** Throws a 503 if the tool has no room. A run that skips this check fails instead, and an `on_exit` waits. */
  admit({ toolId, plan }: VersionPlan): void {
    const { runtime, admission } = this.#services;
    admission.refuseFor(runtime.refusal(plan, toolId));
  }

  hasRoom({ toolId, plan }: VersionPlan): boolean {
    return this.#services.runtime.refusal(plan, toolId) === null;
  }

  /** Runs a tool outside any conversation. Under a `name`, it runs once for each caller, tool and input. */
  async invoke(
    caller: Caller,
    idOrName: string,
    input: LiveInput,
    options: LiveRunOptions,
    name?: string,
  ): Promise<LiveResult> {
    const version = await this.#services.plans.live(idOrName);
    const run = async (): Promise<LiveResult> => {
      this.admit(version);
      return (await this.run(caller, version, input, options)).live;
    };
    if (!name) return run();
    const request = [caller.keyHash, version.toolId, input];
    const call = { conversationId: null, name, request, number: input.human_phone_number };
    return this.#services.calls.once(call, { run, hasRun });
  }

  /** Resolves when the tree has ended, without waiting for its background steps. The outcome's `live` is the answer. */
  async run(
    caller: Caller | null,
    { toolId, version, plan }: VersionPlan,
    input: LiveInput,
    {
      bigIntegers: inBody = [],
      stream = null,
      signal: cancelled,
      agent,
      credentials,
      conversation,
    }: LiveRunOptions = {},
  ): Promise<RunOutcome> {
    const { runtime, active, preferences } = this.#services;
    const secrets = await this.#services.secrets.all();
    const connections = await this.#services.connections.forRun(plan.connectionNames, agent?.bindings);
    await preferences.get();
    const runId = newId();
    const bigIntegers = pathsUnder(inBody, 'arguments');
    const host = new Host(runId, stream);
    const releasesTurn = stream && plan.tool.long_running_task && liveChannelOf(input) !== 'text';
    const release = releasesTurn
      ? setTimeout(() => stream.send({ event: 'turn_released', data: {} }), RELEASE_TURN_MS)
      : undefined;
    const cancel = (): void => void active.command(runId, { type: 'cancel', from: { agents: null } });
    cancelled?.addEventListener('abort', cancel);
    try {
      return await active.track(
        {
          caller,
          runId,
          toolId,
          mode: 'live',
          plan,
          tree: version,
          agentId: agent?.id,
          conversationId: conversation?.id,
          openedWith: conversation?.openedWith,
          hook: conversation?.hook,
          number: input.human_phone_number,
          outcomesOnly: agent?.outcomes_only || conversation?.outcomesOnly,
          host,
        },
        (signal, onEvent) => {
          stream?.send({ event: 'run_started', data: { run_id: runId, hook: conversation?.hook } });
          const port = conversation?.port(host) ?? host;
          return runtime.live(plan, input, {
            runId,
            toolId,
            agent,
            secrets,
            connections,
            signal,
            bigIntegers,
            conversation: port,
            credentials,
            onEvent,
            waitsForRoom: conversation?.hook === 'on_exit',
          });
        },
      );
    } finally {
      clearTimeout(release);
      cancelled?.removeEventListener('abort', cancel);
    }
  }
}
