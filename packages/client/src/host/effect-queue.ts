import type { Effect, EffectOf } from '@optree/tree';
import type { HookOutcome } from '../api/conversations.ts';
import type { HostEvent } from '../api/routes.ts';
import type { Optree } from '../optree.ts';
import { sendAnswer } from '../send-answer.ts';
import type { AgentConversation } from './conversation.ts';
import { type EffectContext, type Handlers, report } from './handlers.ts';

export type Events<Outcome> = AsyncIterable<HostEvent | { event: 'run_finished'; data: Outcome }>;

/** What an effect queue may change in its conversation. */
export interface ConversationControl {
  optree: Optree;
  conversation: AgentConversation;
  /** Reads the conversation's agent and tools again. */
  refresh(): Promise<void>;
  markEnded(): void;
  /** The transfers in progress. Each settles once its outcome has been sent to the server. */
  transfers: Set<Promise<void>>;
}

interface Asked {
  runId: string;
  reply_id: string;
  /** Aborts when the stream that asked has ended or broken, since the run then waits no longer. */
  awaited: AbortSignal;
}

/**
 * The kinds that need special handling. `KINDS` is not used here, since it would bring Zod into every host. A handler
 * `isOptional` if the conversation's own state shows its effect.
 */
const TRAITS: {
  [K in Effect['kind']]?: {
    [Trait in 'isOptional' | 'ends' | 'handsOff' | 'dials' | 'asksPage' | 'failsUnheard']?: true;
  };
} = {
  end_call: { isOptional: true, ends: true },
  handoff: { isOptional: true, handsOff: true },
  transfer: { dials: true, failsUnheard: true },
  send_dtmf: { failsUnheard: true },
  frontend_rpc: { asksPage: true, failsUnheard: true },
};

/** Performs one request's effects in order, while its stream is read on. */
export class EffectQueue {
  readonly #control: ConversationControl;
  readonly #handlers: Handlers;
  readonly #over = new AbortController();
  #queue: Promise<void> = Promise.resolve();
  /** How many of the outcome's `effects` have arrived on the stream. */
  #heard = 0;
  #attempts = 0;
  #handoff: EffectOf<'handoff'> | undefined;

  constructor(control: ConversationControl, handlers: Handlers) {
    this.#control = control;
    this.#handlers = handlers;
  }

  get wasRetried(): boolean {
    return this.#attempts > 1;
  }

  /** Call it for each attempt at the request. */
  follow<Outcome extends HookOutcome>(events: Events<Outcome>): Promise<Outcome> {
    this.#attempts++;
    const stream = new AbortController();
    return this.#read(events, stream.signal).finally(() => stream.abort());
  }

  async #read<Outcome extends HookOutcome>(events: Events<Outcome>, awaited: AbortSignal): Promise<Outcome> {
    let runId = '';
    let isMerged = false;
    for await (const { event, data } of events) {
      if (event === 'run_finished') return data;
      if (event === 'turn_released') this.#handlers.onTurnReleased?.();
      // A merged call's effects are in its result too, and the call that it repeats may be about to perform them.
      if (event === 'effect' && !isMerged)
        this.#take(data, data.reply_id ? { runId, reply_id: data.reply_id, awaited } : undefined);
      if (event !== 'run_started') continue;
      runId = data.run_id;
      isMerged = data.repeated === true;
      if (data.hook === 'on_enter') this.#enqueue(() => this.#enter());
    }
    throw new Error('The stream closed before its last event.');
  }

  /** Performs the effects that the stream did not deliver. */
  catchUp({ effects }: HookOutcome): void {
    for (const effect of effects.slice(this.#heard)) this.#enqueue(() => this.#performLate(effect));
  }

  /** Resolves when every effect has been performed. */
  finish(): Promise<void> {
    this.#over.abort();
    this.#enqueue(() => this.#enter());
    return this.#queue;
  }

  #enqueue(work: () => unknown): void {
    this.#queue = this.#queue.then(work).then(
      () => {},
      (error) => report(this.#handlers, error),
    );
  }

  #take(effect: Effect, asked?: Asked): void {
    if (TRAITS[effect.kind]?.asksPage && asked) {
      // The queue does not wait for a page call: the run itself waits, unless the call is in the background.
      const signal = AbortSignal.timeout(Math.ceil(((effect as EffectOf<'frontend_rpc'>).timeout as number) * 1000));
      this.#enqueue(() => void this.#answer(effect, asked, signal).catch((error) => report(this.#handlers, error)));
      return;
    }
    this.#heard++;
    this.#enqueue(() => (asked ? this.#answer(effect, asked, asked.awaited) : this.#perform(effect)));
  }

  #perform(effect: Effect): unknown {
    if (TRAITS[effect.kind]?.ends) {
      this.#control.markEnded();
      this.#handoff = undefined;
    }
    if (!TRAITS[effect.kind]?.handsOff) return this.#handle(effect);
    this.#handoff = effect as EffectOf<'handoff'>;
    const text = this.#handoff.message;
    return text?.trim() && this.#handle({ kind: 'say', text, wait_for_playback: false });
  }

  /** Once the run has stopped waiting, a line is still spoken. The model has been told that any other act failed. */
  #performLate(effect: Effect): unknown {
    return TRAITS[effect.kind]?.failsUnheard || this.#perform(effect);
  }

  async #answer(effect: Effect, { runId, reply_id }: Asked, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return void (await this.#performLate(effect));
    const { optree, transfers, markEnded } = this.#control;
    const { dials, asksPage } = TRAITS[effect.kind] ?? {};
    const work = async (): Promise<unknown> => {
      const result = await this.#handle(effect, signal);
      if (dials && result === 'connected') markEnded();
      return dials || asksPage ? result : null;
    };
    const answered = sendAnswer(work, (answer, signal) =>
      optree.runs.reply(runId, { reply_id, ...answer }, { signal }),
    );
    if (dials) transfers.add(answered);
    await answered.finally(() => transfers.delete(answered));
  }

  async #enter(): Promise<void> {
    const handoff = this.#handoff;
    if (!handoff) return;
    this.#handoff = undefined;
    await this.#control.refresh();
    await this.#handle(handoff);
  }

  #handle(effect: Effect, signal: AbortSignal = this.#over.signal): unknown {
    const handler = this.#handlers[effect.kind] as ((effect: Effect, context: EffectContext) => unknown) | undefined;
    if (!handler && !TRAITS[effect.kind]?.isOptional) throw new Error(`This host has no handler for ${effect.kind}.`);
    return handler?.(effect, { conversation: this.#control.conversation, signal });
  }
}
