import { type JsonObject, jsonEqual } from '@optree/tree';
import type { CallResult, Conversation, HookOutcome, ModelTool } from '../api/conversations.ts';
import type { BodyOf } from '../api/routes.ts';
import { ApiError } from '../api-error.ts';
import type { Optree } from '../optree.ts';
import { retrying } from '../retry.ts';
import { unlessSilent } from '../silence.ts';
import type { CallOptions } from '../transport.ts';
import { type ConversationControl, EffectQueue, type Events } from './effect-queue.ts';
import { type Handlers, report } from './handlers.ts';
import { readArguments } from './read-arguments.ts';

export type ConversationStart = BodyOf<'POST /v1/conversations'>;

export interface ToolCall {
  name: string;
  /** An object, or the JSON text that the model wrote. */
  arguments?: unknown;
  /** The model's id for the call. If it comes again with the same tool and arguments, nothing runs or is said again. */
  id?: string;
  /** The name of the task that has the tool, if the agent itself does not. */
  task?: string;
}

export interface ToolAnswer {
  /** What the model is told. On `null`, it should not speak again until the user has. */
  llm_response: string | null;
  llm_is_error: boolean;
  /** `null` if the call got no result. */
  result: CallResult | null;
}

type CallBody = BodyOf<'POST /v1/conversations/{conversation}/calls'> & { arguments: JsonObject };

/** Refusals that the model can act on: no such tool, the conversation is over, or arguments past a limit. */
const MODELS_STATUSES = [404, 409, 413, 422];
const NO_ANSWER = 'The tool gave no answer, so it is not known whether it did its work.';

function failed(llm_response: string): ToolAnswer {
  return { llm_response, llm_is_error: true, result: null };
}

/** A conversation with an Optree agent, as the program that runs the model sees it. */
export class AgentConversation {
  readonly pageToken: string;
  readonly #handlers: Handlers;
  readonly #control: ConversationControl;
  readonly #callsInFlight = new Map<CallBody, Promise<CallResult>>();
  #state: Conversation;
  #ended = false;
  #ending: Promise<HookOutcome> | undefined;

  /** Resolves once `on_enter` has run and its effects have been performed. */
  static async open(optree: Optree, start: ConversationStart, handlers: Handlers): Promise<AgentConversation> {
    const events = optree.conversations.createStream(start);
    const { value: first } = await events.next();
    if (first?.event !== 'conversation') throw new Error('The server did not start a conversation.');
    const conversation = new AgentConversation(optree, first.data, handlers);
    await handlers.onCreated?.(conversation);
    await conversation.#perform({}, (queue) => queue.follow(events as Events<HookOutcome>));
    return conversation;
  }

  private constructor(optree: Optree, created: Conversation & { page_token: string }, handlers: Handlers) {
    this.pageToken = created.page_token;
    this.#state = created;
    this.#handlers = handlers;
    this.#control = {
      optree,
      conversation: this,
      transfers: new Set(),
      markEnded: () => {
        this.#ended = true;
      },
      refresh: async () => {
        // A read masks the credentials in `userdata`, which a host gets whole.
        const { userdata: _, ...read } = await retrying(() =>
          unlessSilent((signal) => optree.conversations.get(this.id, { signal })),
        );
        this.#state = { ...this.#state, ...read };
      },
    };
  }

  get id(): string {
    return this.#state.id;
  }

  /** It changes with a handoff, as the tools do. */
  get agent(): { id: string; name: string } {
    return { id: this.#state.agent_id, name: this.#state.agent_name };
  }

  get tools(): ModelTool[] {
    return this.#state.tools;
  }

  get tasks(): Conversation['tasks'] {
    return this.#state.tasks;
  }

  get userdata(): JsonObject {
    return this.#state.userdata;
  }

  get ended(): boolean {
    return this.#ended || this.#state.status === 'ended';
  }

  /** Never rejects: whatever goes wrong, there is something to tell the model. `handlers` apply to this call only. */
  async call(call: ToolCall, handlers: Handlers = {}): Promise<ToolAnswer> {
    const args = readArguments(call.arguments);
    if (typeof args === 'string') return failed(args);
    const body = { tool: call.name, task: call.task, arguments: args, call_id: call.id || crypto.randomUUID() };
    const calling = this.#call(body, handlers);
    this.#callsInFlight.set(body, calling);
    try {
      const result = await calling.finally(() => this.#callsInFlight.delete(body));
      return { llm_response: result.llm_response, llm_is_error: result.llm_is_error, result };
    } catch (error) {
      if (error instanceof ApiError && MODELS_STATUSES.includes(error.status)) return failed(error.message);
      report({ ...this.#handlers, ...handlers }, error);
      return failed(NO_ANSWER);
    }
  }

  /** Reports what the user said, before the model answers it. This runs `on_user_turn_completed`. */
  turn(user_message: string, handlers: Handlers = {}): Promise<HookOutcome> {
    const { conversations } = this.#control.optree;
    return this.#runHook(handlers, (options) => conversations.turnStream(this.id, { user_message }, options));
  }

  /** Runs `on_exit`, unless the conversation is over already. */
  end(): Promise<HookOutcome> {
    const { optree, transfers, markEnded } = this.#control;
    markEnded();
    // A caller who is put through leaves the line, often before the transfer has been reported as connected.
    this.#ending ??= Promise.allSettled(transfers).then(() =>
      this.#runHook({}, (options) => optree.conversations.endStream(this.id, {}, options)),
    );
    return this.#ending;
  }

  #runHook(handlers: Handlers, send: (options: CallOptions) => Events<HookOutcome>): Promise<HookOutcome> {
    const idempotencyKey = crypto.randomUUID();
    return this.#perform(handlers, async (queue) => {
      const outcome = await retrying(() => queue.follow(send({ idempotencyKey })));
      if (queue.wasRetried) queue.catchUp(outcome);
      return outcome;
    });
  }

  #call(body: CallBody, handlers: Handlers): Promise<CallResult> {
    const equalCalls = [...this.#callsInFlight].flatMap(([{ tool, arguments: args }, result]) =>
      tool === body.tool && jsonEqual(args, body.arguments) ? result.catch(() => null) : [],
    );
    return this.#perform(handlers, async (queue) => {
      const result = await retrying(() => queue.follow(this.#control.optree.conversations.callStream(this.id, body)));
      if (!queue.wasRetried && !result.repeated) return result;
      // If an earlier call got the same result, it performs the effects, and this call must wait for it.
      const earlier = await Promise.all(equalCalls);
      if (!earlier.some((other) => other?.run_id === result.run_id)) queue.catchUp(result);
      return result;
    });
  }

  async #perform<Outcome extends HookOutcome>(
    handlers: Handlers,
    request: (queue: EffectQueue) => Promise<Outcome>,
  ): Promise<Outcome> {
    const queue = new EffectQueue(this.#control, { ...this.#handlers, ...handlers });
    try {
      const outcome = await request(queue);
      this.#state = { ...this.#state, userdata: outcome.userdata };
      return outcome;
    } catch (error) {
      // It may have been ended from elsewhere, or for being idle.
      if (error instanceof ApiError && error.status === 409) await this.#control.refresh();
      throw error;
    } finally {
      await queue.finish();
    }
  }
}
