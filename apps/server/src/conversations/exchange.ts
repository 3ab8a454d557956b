import type { Hook, HookOutcome, HookRun, HostEvent } from '@optree/client';
import type { RunOutcome } from '@optree/runtime';
import {
  type ConversationPort,
  type Effect,
  type EffectOf,
  getIn,
  type JsonObject,
  type JsonPath,
  type LiveResult,
  OperationError,
} from '@optree/tree';
import type { LiveAgent, LiveAgents } from '../agents/live-agents.ts';
import { HttpError } from '../http/errors.ts';
import type { EventSink } from '../http/event-stream.ts';
import type { Host } from '../runs/host.ts';
import type { LiveRuns } from '../runs/live-runs.ts';
import type { Bus } from '../store/index.ts';
import type { VersionPlan } from '../tools/plans.ts';
import { askPage } from './ask-page.ts';
import { remember } from './memory.ts';
import type { Change, ConversationRecord, Records } from './records.ts';
import { type Signal, signalsOf } from './signals.ts';

export interface ExchangeServices {
  bus: Bus;
  records: Records;
  agents: LiveAgents;
  liveRuns: LiveRuns;
}

/** What `on_exit` is told. */
type ExitReason = 'handoff' | 'end_call' | 'transfer' | 'hang_up' | 'idle';

/** A run, and what it asks of the conversation. */
interface Ran {
  live: LiveResult;
  ends: ExitReason | undefined;
  handsOffTo: LiveAgent | undefined;
}

export const MAX_HOOK_HANDOFFS = 10;

/**
 * One request's work in a conversation: a tool or a hook, and all that follows from it.
 * Servers need no coordinator, because each step of a conversation's life is claimed by one compare-and-set.
 */
export class Exchange {
  /** As this exchange last saw it. */
  conversation: ConversationRecord;
  /** Its runs' background steps. */
  readonly background: Promise<void>[] = [];
  readonly #services: ExchangeServices;
  readonly #stream: EventSink<HostEvent> | null;
  readonly #effects: Effect[] = [];
  readonly #hooks: HookRun[] = [];
  readonly #hosts: Host[] = [];
  #hungUp = false;
  #hookHandoffs = 0;

  constructor(services: ExchangeServices, conversation: ConversationRecord, stream: EventSink<HostEvent> | null) {
    this.#services = services;
    this.conversation = conversation;
    this.#stream = stream;
  }

  get outcome(): HookOutcome {
    return { effects: this.#effects, userdata: this.conversation.userdata, hooks: this.#hooks };
  }

  get hasRun(): boolean {
    return this.#hosts.length > 0;
  }

  hangUp(): void {
    this.#hungUp = true;
    for (const host of this.#hosts) host.hangUp();
  }

  async call(
    agent: LiveAgent,
    tool: VersionPlan,
    args: JsonObject,
    bigIntegers: readonly JsonPath[],
  ): Promise<LiveResult> {
    const ran = await this.#run(agent, tool, args, null, bigIntegers);
    await this.#follow(ran);
    return ran.live;
  }

  async hook(hook: Exclude<Hook, 'on_exit'>, args: JsonObject = {}): Promise<void> {
    await this.#follow(await this.#runHook(hook, args));
  }

  /** Does nothing if it has ended already, or if it was used at or after `idleSince`. */
  async end(exit_reason: ExitReason, idleSince = Number.POSITIVE_INFINITY): Promise<void> {
    const before = await this.#update(({ ended_at, active_at }) =>
      ended_at === null && active_at < idleSince ? { ended_at: Date.now(), exited: true } : undefined,
    );
    if (before === this.conversation) return;
    this.#signal({ type: 'hung_up' });
    try {
      if (!before.exited) await this.#runHook('on_exit', { exit_reason });
    } finally {
      this.#signal({ type: 'closed' });
    }
  }

  async #follow(ran: Ran | undefined): Promise<void> {
    if (ran?.ends) await this.end(ran.ends);
    else if (ran?.handsOffTo) await this.#handOff(ran.handsOffTo);
  }

  /** If a parallel handoff enters another agent in the meantime, that one is left properly too. */
  async #handOff({ id, version }: ConversationRecord['agent']): Promise<void> {
    const before = await this.#update(({ ended_at, exited }) => {
      if (ended_at !== null) return undefined;
      return exited ? { agent: { id, version }, exited: false } : { exited: true };
    });
    if (before.ended_at !== null) return;
    if (before.exited) return this.hook('on_enter');
    const left = await this.#runHook('on_exit', { exit_reason: 'handoff' satisfies ExitReason });
    if (left?.ends) return this.end(left.ends);
    return this.#handOff(left?.handsOffTo ?? { id, version });
  }

  async #runHook(hook: Hook, supplied: JsonObject): Promise<Ran | undefined> {
    const agent = await this.#services.agents.version(this.conversation.agent);
    const tool = agent.hooks[hook];
    if (!tool) return undefined;
    const schema = tool.plan.tool.json_schema ?? {};
    const isTaken = ([name]: [string, unknown]): boolean =>
      schema.additionalProperties !== false || getIn(schema, ['properties', name]) !== undefined;
    const ran = await this.#run(agent, tool, Object.fromEntries(Object.entries(supplied).filter(isTaken)), hook);
    const { run_id, ok, error } = ran.live;
    this.#hooks.push({ hook, run_id, ok, error });
    return ran;
  }

  async #run(
    agent: LiveAgent,
    tool: VersionPlan,
    args: JsonObject,
    hook: Hook | null,
    bigIntegers?: readonly JsonPath[],
  ): Promise<Ran> {
    const { id, call, userdata, hidden } = this.conversation;
    const stream = this.#stream;
    let handsOffTo: LiveAgent | undefined;
    const port = (host: Host): ConversationPort => {
      this.#hosts.push(host);
      // `on_exit` starts after the end, and whoever ended the conversation may still answer it.
      if (this.#hungUp && hook !== 'on_exit') host.hangUp();
      const line = { bus: this.#services.bus, conversation: this.conversation, host, stream };
      return {
        simulated: false,
        perform: (effect, waitMs, signal) => {
          if (effect.kind === 'frontend_rpc') return askPage(line, effect, waitMs as number, signal);
          if (effect.kind !== 'handoff') return host.perform(effect, waitMs, signal);
          return this.#findTarget(effect, hook).then((target) => {
            handsOffTo = target;
            return host.perform(effect, waitMs, signal);
          }) as Promise<undefined>;
        },
      };
    };
    const vars = { ...agent.vars, ...call.vars };
    const input = { ...call, timezone: call.timezone ?? agent.timezone, vars, userdata, arguments: args };
    const outcome = await this.#services.liveRuns.run(tool, input, {
      bigIntegers,
      stream,
      conversation: { id, hook: hook ?? undefined, hidden, port },
    });
    await this.#absorb(outcome);
    const { live } = outcome;
    // Without a stream the host has yet to dial.
    const transferred = live.transferred && stream !== null;
    const ends = live.ended_call ? 'end_call' : transferred ? 'transfer' : undefined;
    return { live, ends, handsOffTo: live.handed_off ? handsOffTo : undefined };
  }

  async #absorb(outcome: RunOutcome): Promise<void> {
    this.#effects.push(...outcome.live.effects);
    if (outcome.background) this.background.push(outcome.background);
    if (remember(this.conversation, outcome)) await this.#update((current) => remember(current, outcome));
  }

  async #findTarget({ target_agent_id, agent_name }: EffectOf<'handoff'>, hook: Hook | null): Promise<LiveAgent> {
    const refused = (reason: string): OperationError =>
      new OperationError('tool_config', `The handoff failed. ${reason}`);
    if (this.#hungUp) throw refused('The conversation has ended.');
    if (hook && ++this.#hookHandoffs > MAX_HOOK_HANDOFFS) {
      throw refused(`It exceeds the limit of ${MAX_HOOK_HANDOFFS} handoffs in a row by hooks.`);
    }
    return this.#services.agents.live(target_agent_id ?? agent_name ?? '').catch((error) => {
      throw error instanceof HttpError ? refused(error.message) : error;
    });
  }

  /** Gives the record from before the change: the same object as now, if there was none. */
  async #update(change: Change): Promise<ConversationRecord> {
    const { before, after } = await this.#services.records.update(this.conversation.id, change);
    this.conversation = after;
    return before;
  }

  /** The change itself is stored. A server that misses the signal only waits for its timeouts. */
  #signal(signal: Signal): void {
    this.#services.bus.publish(signalsOf(this.conversation.id), signal).catch(() => {});
  }
}
