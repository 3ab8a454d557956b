import { randomUUID } from 'node:crypto';
import type { HostEvent, Reply } from '@optree/client';
import { type ConversationPort, definitionOf, type Effect, type Json, OperationError } from '@optree/tree';
import type { EventSink } from '../http/event-stream.ts';

/** Whether a reply was accepted, was not awaited (repeated, late or mistyped), or is invalid for its effect. */
export type ReplyOutcome = 'accepted' | 'not_waiting' | 'not_a_transfer_outcome';

interface Wait {
  effect: Effect;
  responder: Responder;
  settle(answer: Json | OperationError): void;
}

/** Whoever answers an effect: the host on its stream, or a conversation's web page. */
export type Responder = 'host' | 'page';

function subject(effect: Effect): { kind: string; method?: string } {
  return { kind: effect.kind, ...('method' in effect && { method: effect.method }) };
}

/** One live run's connection to the program that performs its effects, with the replies that the run awaits. */
export class Host implements ConversationPort {
  readonly simulated = false;
  readonly runId: string;
  readonly #stream: EventSink<HostEvent> | null;
  #waits: Map<string, Wait> | undefined;
  #gone: string | undefined;

  constructor(runId: string, stream: EventSink<HostEvent> | null) {
    this.runId = runId;
    this.#stream = stream;
    stream?.onDisconnect(() => this.#failWaits('the host disconnected', 'host'));
  }

  perform(effect: Effect, waitMs: number | null, signal: AbortSignal): Json | undefined | Promise<Json> {
    const stream = this.#stream;
    if (stream && waitMs !== null) {
      return this.ask('host', effect, waitMs, signal, (reply_id) =>
        stream.send({ event: 'effect', data: { ...effect, reply_id } }),
      );
    }
    stream?.send({ event: 'effect', data: effect });
    const { answeredBy, outcomes } = definitionOf(effect);
    if (answeredBy === 'page') throw new OperationError('no_page');
    return outcomes?.[0];
  }

  /** Waits for a reply to `effect`. `send` is given the reply's id, and returns whether it was delivered. */
  ask(
    responder: Responder,
    effect: Effect,
    waitMs: number,
    signal: AbortSignal,
    send: (replyId: string) => boolean,
  ): Promise<Json> {
    this.#waits ??= new Map();
    const waits = this.#waits;
    const replyId = randomUUID();
    return new Promise((resolve, reject) => {
      const cancel = (): void => settle(new OperationError('cancelled'));
      const late = { ...subject(effect), timeout_s: waitMs / 1000 };
      const timer = setTimeout(() => settle(new OperationError('reply_timeout', late)), waitMs);
      function settle(answer: Json | OperationError): void {
        clearTimeout(timer);
        signal.removeEventListener('abort', cancel);
        waits.delete(replyId);
        if (answer instanceof OperationError) reject(answer);
        else resolve(answer);
      }
      waits.set(replyId, { effect, responder, settle });
      signal.addEventListener('abort', cancel);
      if (signal.aborted) cancel();
      else if (this.#gone || !send(replyId)) settle(unanswered(effect, this.#gone ?? `the ${responder} disconnected`));
    });
  }

  /** A page may answer only what a page was asked. */
  reply({ reply_id, result = null, error }: Reply, responder: Responder): ReplyOutcome {
    const wait = this.#waits?.get(reply_id);
    if (!wait || (responder === 'page' && wait.responder !== 'page')) return 'not_waiting';
    if (typeof error === 'string') {
      wait.settle(new OperationError('effect_failed', { ...subject(wait.effect), cause: error }));
    } else if (definitionOf(wait.effect).outcomes?.every((outcome) => outcome !== result)) {
      return 'not_a_transfer_outcome';
    } else wait.settle(result);
    return 'accepted';
  }

  /** The caller is gone. The run goes on, so that nothing is left half done, but no wait for a reply can succeed. */
  hangUp(): void {
    this.#gone = 'the conversation ended';
    this.#failWaits(this.#gone);
  }

  #failWaits(reason: string, responder?: Responder): void {
    for (const wait of this.#waits?.values() ?? []) {
      if (!responder || wait.responder === responder) wait.settle(unanswered(wait.effect, reason));
    }
  }
}

function unanswered(effect: Effect, reason: string): OperationError {
  return new OperationError('no_reply', { ...subject(effect), reason });
}
