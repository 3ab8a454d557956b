import type { JsonObject } from '@optree/tree';
import type { CallResult, Conversation, HookOutcome, ModelTool } from '../api/conversations.ts';
import type { BodyOf } from '../api/routes.ts';
import { ApiError } from '../api-error.ts';
import type { Optree } from '../optree.ts';
import { retrying } from '../retry.ts';
import { type Handlers, report } from './handlers.ts';
import { type Backstage, type Events, Performance } from './performance.ts';
import { readArguments } from './read-arguments.ts';

export type ConversationStart = BodyOf<'POST /v1/conversations'>;

export interface ToolCall {
  name: string;
  /** An object, or the JSON text that the model wrote. */
  arguments?: unknown;
  /** The model's id for the call. A repeated one gets the first answer, and nothing runs or is said again. */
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
  readonly #backstage: Backstage;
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
    await conversation.#perform({}, (performance) => performance.follow(events as Events<HookOutcome>));
    return conversation;
  }

  private constructor(optree: Optree, created: Conversation & { page_token: string }, handlers: Handlers) {
    this.pageToken = created.page_token;
    this.#state = created;
    this.#handlers = handlers;
    this.#backstage = {
      optree,
      conversation: this,
      transfers: new Set(),
      markEnded: () => {
        this.#ended = true;
      },
      refresh: async () => {
        // A read masks the credentials in `userdata`, which a host gets whole.
        const { userdata: _, ...read } = await retrying(() => optree.conversations.get(this.id));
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
    try {
      const result = await this.#perform(handlers, (performance) =>
        retrying(async (failures) => {
          const outcome = await performance.follow(this.#backstage.optree.conversations.callStream(this.id, body));
          if (failures > 0) performance.catchUp(outcome);
          return outcome;
        }),
      );
      return { llm_response: result.llm_response, llm_is_error: result.llm_is_error, result };
    } catch (error) {
      if (error instanceof ApiError && MODELS_STATUSES.includes(error.status)) return failed(error.message);
      report({ ...this.#handlers, ...handlers }, error);
      return failed(NO_ANSWER);
    }
  }

  /** Reports what the user said, before the model answers it. This runs `on_user_turn_completed`. */
  turn(user_message: string, handlers: Handlers = {}): Promise<HookOutcome> {
    const events = this.#backstage.optree.conversations.turnStream(this.id, { user_message });
    return this.#perform(handlers, (performance) => performance.follow(events));
  }

  /** Runs `on_exit`, unless the conversation is over already. */
  end(): Promise<HookOutcome> {
    const { optree, transfers, markEnded } = this.#backstage;
    markEnded();
    // A caller who is put through leaves the line, often before the transfer has been reported as connected.
    this.#ending ??= Promise.allSettled(transfers).then(() =>
      this.#perform({}, (performance) => retrying(() => performance.follow(optree.conversations.endStream(this.id)))),
    );
    return this.#ending;
  }

  async #perform<Outcome extends HookOutcome>(
    handlers: Handlers,
    request: (performance: Performance) => Promise<Outcome>,
  ): Promise<Outcome> {
    const performance = new Performance(this.#backstage, { ...this.#handlers, ...handlers });
    try {
      const outcome = await request(performance);
      this.#state = { ...this.#state, userdata: outcome.userdata };
      return outcome;
    } catch (error) {
      // It may have been ended from elsewhere, or for being idle.
      if (error instanceof ApiError && error.status === 409) await this.#backstage.refresh();
      throw error;
    } finally {
      await performance.finish();
    }
  }
}
