import type { BodyOf, CallResult, Conversation, HookOutcome, HostEvent } from '@optree/client';
import { type JsonObject, type JsonPath, LIMITS, megabytes } from '@optree/tree';
import { type LiveAgent, modelToolsOf } from '../agents/live-agents.ts';
import { HttpError } from '../http/errors.ts';
import type { EventSink } from '../http/event-stream.ts';
import { StoreUnavailableError } from '../store/index.ts';
import type { VersionPlan } from '../tools/plans.ts';
import type { CallIds } from './call-ids.ts';
import { Exchange, type ExchangeServices } from './exchange.ts';
import { maskedUserdata } from './memory.ts';
import type { ConversationRecord } from './records.ts';
import { signalsOf } from './signals.ts';

type Stream = EventSink<HostEvent> | null;
type Call = BodyOf<'POST /v1/conversations/{conversation}/calls'>;

function ended(): HttpError {
  return new HttpError(409, 'The conversation has ended.');
}

function missing(owner: string, noun: string, name: string, names: Iterable<string>): HttpError {
  return new HttpError(404, `${owner} has no ${noun} "${name}". It has: ${[...names].join(', ') || 'none'}.`);
}

function findTool({ name, tools, tasks }: LiveAgent, { tool, task }: Call): VersionPlan | HttpError {
  const toolbox = typeof task === 'string' ? tasks.get(task) : tools;
  if (!toolbox) return missing(`The agent "${name}"`, 'task', `${task}`, tasks.keys());
  return (
    toolbox.get(tool) ?? missing(task ? `The task "${task}"` : `The agent "${name}"`, 'tool', tool, toolbox.keys())
  );
}

/** What a host can do with a conversation. */
export class Conversations {
  readonly #services: ExchangeServices;
  readonly #callIds: CallIds;
  readonly #exchanges = new Set<Exchange>();

  #used = new Map<string, number>();

  constructor(services: ExchangeServices, callIds: CallIds) {
    this.#services = services;
    this.#callIds = callIds;
  }

  /** `onCreated` is told before `on_enter` runs. */
  async start(
    { agent_id, userdata, ...call }: BodyOf<'POST /v1/conversations'>,
    stream: Stream,
    onCreated: (conversation: Conversation) => void,
  ): Promise<Conversation & HookOutcome> {
    if (Buffer.byteLength(JSON.stringify(userdata ?? {})) > LIMITS.userdataBytes) {
      throw new HttpError(422, `userdata exceeds the limit of ${megabytes(LIMITS.userdataBytes)}.`);
    }
    const { id, version } = await this.#services.agents.live(agent_id);
    const record = await this.#services.records.create({ agent: { id, version }, call, userdata: userdata ?? {} });
    return this.#exchange(record.id, stream, async (exchange) => {
      onCreated(await this.#show(record, record.userdata));
      await exchange.hook('on_enter');
      const { conversation, outcome } = exchange;
      return { ...(await this.#show(conversation, conversation.userdata)), ...outcome };
    });
  }

  async read(id: string): Promise<Conversation> {
    const record = await this.#services.records.get(id);
    return this.#show(record, maskedUserdata(record));
  }

  call(id: string, call: Call, stream: Stream, bigIntegers: readonly JsonPath[]): Promise<CallResult> {
    return this.#exchange(id, stream, async (exchange) => {
      const { call_id } = call;
      const agent = await this.#services.agents.version(exchange.conversation.agent);
      const tool = exchange.conversation.ended_at === null ? findTool(agent, call) : ended();
      if (tool instanceof HttpError) {
        // The first call may be the very one that ended the conversation, or handed it off.
        const first = call_id && (await this.#callIds.firstResult(id, call_id));
        if (!first) throw tool;
        return first;
      }
      const run = async (): Promise<CallResult> => {
        this.#services.liveRuns.admit(tool);
        const live = await exchange.call(agent, tool, call.arguments ?? {}, bigIntegers);
        const { outcome } = exchange;
        return { ...live, ...outcome, ended_call: outcome.effects.some(({ kind }) => kind === 'end_call') };
      };
      return call_id ? this.#callIds.once(id, call_id, run, () => exchange.hasRun) : run();
    });
  }

  turn(id: string, user_message: string, stream: Stream): Promise<HookOutcome> {
    return this.#exchange(id, stream, async (exchange) => {
      if (exchange.conversation.ended_at !== null) throw ended();
      await exchange.hook('on_user_turn_completed', { user_message });
      return exchange.outcome;
    });
  }

  /** With `idleSince`, only if it has not been used since then. */
  end(id: string, stream: Stream, idleSince?: number): Promise<HookOutcome> {
    return this.#exchange(id, stream, async (exchange) => {
      const { agent, exited } = exchange.conversation;
      const { on_exit } = (await this.#services.agents.version(agent)).hooks;
      // `on_exit` gets no second chance, so the conversation stays open while the hook would be refused.
      if (on_exit && !exited) this.#services.liveRuns.admit(on_exit);
      await exchange.end(idleSince === undefined ? 'hang_up' : 'idle', idleSince);
      return exchange.outcome;
    });
  }

  /** The conversations that were in use here since this was last asked, each with its stored time of last use. */
  takeUsed(): Map<string, number> {
    const used = this.#used;
    for (const { conversation } of this.#exchanges) used.set(conversation.id, conversation.active_at);
    this.#used = new Map();
    return used;
  }

  async #exchange<Result>(id: string, stream: Stream, work: (exchange: Exchange) => Promise<Result>): Promise<Result> {
    let exchange: Exchange | undefined;
    let hungUp = false;
    // Before the record is read, so that no end can fall between the two.
    const unsubscribe = this.#services.bus.subscribe(signalsOf(id), ({ type }) => {
      hungUp ||= type === 'hung_up';
      if (type === 'hung_up') exchange?.hangUp();
    });
    try {
      exchange = new Exchange(this.#services, await this.#services.records.get(id), stream);
      if (hungUp) exchange.hangUp();
      this.#exchanges.add(exchange);
      return await work(exchange);
    } catch (error) {
      if (!(error instanceof StoreUnavailableError && exchange?.hasRun)) throw error;
      // Not a 503, which promises that nothing ran.
      throw new HttpError(
        500,
        `A tool ran, but the conversation could not be updated. Do not repeat the request. ${error.message}`,
      );
    } finally {
      if (exchange) {
        this.#exchanges.delete(exchange);
        this.#used.set(id, exchange.conversation.active_at);
      }
      if (exchange?.background.length) void Promise.allSettled(exchange.background).then(unsubscribe);
      else unsubscribe();
    }
  }

  async #show({ id, agent, ended_at }: ConversationRecord, userdata: JsonObject): Promise<Conversation> {
    const { name: agent_name, tools, tasks } = await this.#services.agents.version(agent);
    return {
      id,
      agent_id: agent.id,
      agent_name,
      status: ended_at === null ? 'active' : 'ended',
      userdata,
      tools: modelToolsOf(tools),
      tasks: Array.from(tasks, ([name, toolbox]) => ({ name, tools: modelToolsOf(toolbox) })),
    };
  }
}
