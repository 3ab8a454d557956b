import type { BodyOf, CallResult, Conversation, HookOutcome, HostEvent } from '@optree/client';
import { maskState } from '@optree/runtime';
import { definitionOf, type JsonObject, type JsonPath, LIMITS, type LiveResult, liveChannelOf } from '@optree/tree';
import { reaches } from '../access/scope.ts';
import { credentialsOf } from '../agents/credentials.ts';
import { type LiveAgent, modelToolsOf } from '../agents/live-agents.ts';
import type { Calls } from '../calls/calls.ts';
import type { Delivery } from '../calls/delivery.ts';
import { HttpError, notFound } from '../http/errors.ts';
import type { EventSink } from '../http/event-stream.ts';
import type { Caller } from '../http/request.ts';
import { StoreUnavailableError } from '../store/index.ts';
import type { VersionPlan } from '../tools/plans.ts';
import { type HookRequest, hookOnce } from './hook-once.ts';
import { type ExitReason, end, follow, followHook } from './lifecycle.ts';
import { type ConversationRecord, entering } from './records.ts';
import { ConversationRequest, type ConversationServices } from './request.ts';
import { runTool } from './run-tool.ts';
import { signalsOf } from './signals.ts';

type Stream = EventSink<HostEvent> | null;
type Call = BodyOf<'POST /v1/conversations/{conversation}/calls'> & { mayShareName?: boolean };

function missing(owner: string, noun: string, name: string, names: Iterable<string>): HttpError {
  return new HttpError('not_offered', { owner, noun, name, offered: [...names] });
}

function findTool({ name, tools, tasks }: LiveAgent, { tool, task }: Call): VersionPlan | HttpError {
  const offered = typeof task === 'string' ? tasks.get(task) : tools;
  if (!offered) return missing(`The agent "${name}"`, 'task', `${task}`, tasks.keys());
  return (
    offered.get(tool) ?? missing(task ? `The task "${task}"` : `The agent "${name}"`, 'tool', tool, offered.keys())
  );
}

/** Starts, reads and ends conversations, and runs their calls and hooks. */
export class Conversations {
  readonly #services: ConversationServices;
  readonly #calls: Calls;
  /**
   * How many requests each conversation has in flight. A set of the requests would keep ended ones in memory, since
   * the tables that a busy set has outgrown hold their entries until a full garbage collection.
   */
  readonly #inFlight = new Map<string, { count: number; activeAt: number }>();
  #used = new Map<string, number>();

  constructor(services: ConversationServices, calls: Calls) {
    this.#services = services;
    this.#calls = calls;
  }

  /** `onCreated` is called before `on_enter` runs. */
  async start(
    caller: Caller,
    { agent_id, userdata, ...given }: BodyOf<'POST /v1/conversations'>,
    stream: Stream,
    onCreated: (conversation: Conversation) => void,
  ): Promise<Conversation & HookOutcome> {
    if (Buffer.byteLength(JSON.stringify(userdata ?? {})) > LIMITS.userdataBytes) {
      throw new HttpError('userdata_too_large');
    }
    const agent = await this.#services.agents.liveFor(caller, agent_id);
    const call = { ...given, channel: liveChannelOf(given) };
    const record = await this.#services.records.create({ ...entering(agent), call, userdata: userdata ?? {} });
    const { conversation, outcome } = await this.handle(caller, record.id, stream, async (request) => {
      this.#services.readiness.follow(record);
      onCreated(await this.#show(record, record.userdata));
      await followHook(request, 'on_enter');
    });
    return { ...(await this.#show(conversation, conversation.userdata)), ...outcome };
  }

  async read(caller: Caller, id: string): Promise<Conversation> {
    const { agents, secrets } = this.#services;
    const record = await this.#find(caller, id);
    const agent = await agents.version(record.agent);
    const known = await credentialsOf(agents, agent, record);
    const vars = { ...agent.vars, ...record.call.vars };
    return this.#show(record, maskState('userdata', { userdata: record.userdata, vars }, known, await secrets.all()));
  }

  /** `prepare` is called before the conversation is used. */
  async call(
    caller: Caller,
    id: string,
    call: Call,
    delivery: Delivery,
    bigIntegers: readonly JsonPath[],
    prepare?: (request: ConversationRequest) => Promise<void>,
  ): Promise<CallResult> {
    let live: LiveResult;
    let result: CallResult | undefined;
    const resultOf = ({ outcome }: ConversationRequest): CallResult => ({
      ...live,
      ...outcome,
      ended_call: outcome.effects.some((effect) => definitionOf(effect).ends === 'ended_call'),
    });
    const request = await this.handle(caller, id, delivery.stream, async (request) => {
      if (prepare) await prepare(request);
      const { conversation } = request;
      this.#services.readiness.follow(conversation);
      const args = call.arguments ?? {};
      const agent = await this.#services.agents.version(conversation.agent);
      const tool = conversation.ended_at === null ? findTool(agent, call) : new HttpError('conversation_ended');
      const run = async (): Promise<CallResult> => {
        if (tool instanceof HttpError) throw tool;
        this.#services.liveRuns.admit(tool);
        await follow(
          request,
          await runTool(request, { agent, tool, args, bigIntegers, onResult: (ran) => (live = ran) }),
        );
        if (request.pendingWrite) await request.pendingWrite;
        return resultOf(request);
      };
      if (!call.call_id) {
        result = await run();
        return;
      }
      const onMerged = (): void => {
        const isLong = !(tool instanceof HttpError) && tool.plan.tool.long_running_task;
        if (isLong && liveChannelOf(conversation.call) !== 'text')
          delivery.stream?.send({ event: 'turn_released', data: {} });
      };
      result = await this.#calls.once(
        {
          conversationId: id,
          name: call.call_id,
          request: [call.tool, args],
          mayShareName: call.mayShareName,
          delivery,
          onMerged,
        },
        // A repeat gets the stored result and no refusal, since the first call may have ended the conversation.
        { run, isUnrecorded: tool instanceof HttpError, hasRun: () => request.hasRun },
      );
    });
    const answer = result ?? resultOf(request);
    delivery.answer(answer.effects);
    return answer;
  }

  turn(caller: Caller, id: string, user_message: string, stream: Stream, key?: string): Promise<HookOutcome> {
    const hook = 'on_user_turn_completed';
    const work = async (request: ConversationRequest): Promise<void> => {
      if (request.conversation.ended_at !== null) throw new HttpError('conversation_ended');
      this.#services.readiness.follow(request.conversation);
      await followHook(request, hook, { user_message });
    };
    return this.#handleHook(caller, id, stream, { hook, key, input: user_message, work });
  }

  /** With `idleSince`, the conversation ends only if it has not been used since then. */
  end(
    caller: Caller | null,
    id: string,
    stream: Stream,
    reason: ExitReason,
    { idleSince, key }: { idleSince?: number; key?: string | undefined } = {},
  ): Promise<HookOutcome> {
    const work = async (request: ConversationRequest): Promise<void> => {
      const { agent, exited } = request.conversation;
      const { on_exit } = (await this.#services.agents.version(agent)).hooks;
      // The host can ask again, which is safer than leaving `on_exit` to wait in this server's memory.
      if (on_exit && !exited) this.#services.liveRuns.admit(on_exit);
      await end(request, reason, idleSince);
    };
    const asked = { hook: 'on_exit', key, input: reason, work } as const;
    // The first request may have failed before it ended the conversation, and ending it twice runs nothing twice.
    return this.#handleHook(caller, id, stream, asked).catch((error) => {
      if (!(error instanceof HttpError && error.status === 409)) throw error;
      return this.#handleHook(caller, id, stream, { ...asked, key: undefined });
    });
  }

  async #handleHook(caller: Caller | null, id: string, stream: Stream, asked: HookRequest): Promise<HookOutcome> {
    let outcome: HookOutcome | undefined;
    const request = await this.handle(caller, id, stream, async (request) => {
      outcome = await hookOnce(this.#calls, request, asked);
    });
    return outcome ?? request.outcome;
  }

  /** The conversations used on this server since this was last called, each with its `active_at` or an older one. */
  takeUsed(): Map<string, number> {
    const used = this.#used;
    for (const [id, { activeAt }] of this.#inFlight) used.set(id, activeAt);
    this.#used = new Map();
    return used;
  }

  /** Throws the same 404 for a conversation that is beyond the caller's key as for an unknown one. */
  async #find(caller: Caller | null, id: string): Promise<ConversationRecord> {
    const record = await this.#services.records.get(id);
    if (caller && !reaches(caller, record.openedWith)) throw notFound('conversation', id);
    return record;
  }

  /** Resolves when `work` ends, or earlier if the database is down too long. `work` then continues unawaited. */
  async handle(
    caller: Caller | null,
    id: string,
    stream: Stream,
    work: (request: ConversationRequest) => Promise<void>,
  ): Promise<ConversationRequest> {
    const { request, close } = await this.#open(caller, id, stream);
    const working = work(request).finally(close);
    try {
      await Promise.race([working, request.overdue.then(() => void working.catch(this.#services.onLateError))]);
      return request;
    } catch (error) {
      if (!(error instanceof StoreUnavailableError && request.hasRun)) throw error;
      // This is not a 503, because a 503 tells the host that nothing ran.
      throw new HttpError('failed_after_run', { cause: error.message });
    }
  }

  async #open(
    caller: Caller | null,
    id: string,
    stream: Stream,
  ): Promise<{ request: ConversationRequest; close(): Promise<void> }> {
    let request: ConversationRequest | undefined;
    let hungUp = false;
    // Subscribing before the record is read ensures that an end between the two is not missed.
    const unsubscribe = this.#services.bus.subscribe(signalsOf(id), ({ type }) => {
      hungUp ||= type === 'hung_up';
      if (type === 'hung_up') request?.hangUp();
    });
    try {
      request = new ConversationRequest(this.#services, caller, await this.#find(caller, id), stream);
    } catch (error) {
      unsubscribe();
      throw error;
    }
    if (hungUp) request.hangUp();
    const opened = request;
    const inFlight = this.#inFlight.get(id) ?? { count: 0, activeAt: opened.conversation.active_at };
    if (inFlight.count++ === 0) this.#inFlight.set(id, inFlight);
    const close = (): Promise<void> => {
      if (--inFlight.count === 0) this.#inFlight.delete(id);
      this.#used.set(id, opened.conversation.active_at);
      void Promise.allSettled(opened.background).then(unsubscribe);
      return opened.endAnnouncement();
    };
    return { request, close };
  }

  async #show({ id, agent, ended_at, platform }: ConversationRecord, userdata: JsonObject): Promise<Conversation> {
    const { name: agent_name, tools, tasks } = await this.#services.agents.version(agent);
    return {
      id,
      agent_id: agent.id,
      agent_name,
      agent_version: agent.version,
      platform: platform?.name,
      platform_call_id: platform?.call_id,
      status: ended_at === null ? 'active' : 'ended',
      userdata,
      tools: modelToolsOf(tools),
      tasks: Array.from(tasks, ([name, offered]) => ({ name, tools: modelToolsOf(offered) })),
    };
  }
}
