import type { HostEvent } from '@optree/client';
import { type EffectOf, type Json, OperationError } from '@optree/tree';
import type { EventSink } from '../http/event-stream.ts';
import type { Host } from '../runs/host.ts';
import type { Bus } from '../store/index.ts';
import type { ConversationRecord } from './records.ts';
import { signalsOf } from './signals.ts';

export interface PageAccess {
  bus: Bus;
  conversation: Pick<ConversationRecord, 'id' | 'hasPage'>;
  host: Host;
  stream: EventSink<HostEvent> | null;
}

/** How long a page that has connected before gets to take a call, which covers a reload or a reconnect. */
const PAGE_GRACE_MS = 1500;

/**
 * Sends a `frontend_rpc` to the conversation's page, on any server. With no page it goes to the host's stream, and a
 * page that connects meanwhile still gets it. A call that a page has taken is never sent again.
 */
export async function askPage(
  { bus, conversation, host, stream }: PageAccess,
  effect: EffectOf<'frontend_rpc'>,
  waitMs: number,
  signal: AbortSignal,
): Promise<Json> {
  const { method, payload } = effect;
  const topic = signalsOf(conversation.id);
  const unreachable = new AbortController();
  let taken = false;
  let grace: NodeJS.Timeout | undefined;
  let unsubscribe: (() => void) | undefined;

  function giveUp(reason: string): void {
    if (!taken) unreachable.abort(new OperationError('no_reply', { kind: 'frontend_rpc', method, reason }));
  }
  function turnToHost(reply_id: string): void {
    if (taken) return;
    stream?.send({ event: 'effect', data: { ...effect, reply_id } });
    stream?.onDisconnect(() => giveUp('the host disconnected'));
    if (!stream) giveUp('no page is connected. Connect one with connectPage, or call with Accept: text/event-stream');
  }
  function send(reply_id: string): boolean {
    const rpc = { run_id: host.runId, reply_id, method, payload };
    // A failed publish is ignored, because it has the same outcome as no page taking the call.
    const offer = (): void => void bus.publish(topic, { type: 'rpc', rpc }).catch(() => {});
    unsubscribe = bus.subscribe(topic, (heard) => {
      if (heard.type === 'rpc_taken' && heard.replyId === reply_id) taken = true;
      if (heard.type === 'page_connected' && !taken) offer();
    });
    offer();
    if (conversation.hasPage) grace = setTimeout(turnToHost, Math.min(PAGE_GRACE_MS, waitMs / 2), reply_id);
    else turnToHost(reply_id);
    return true;
  }

  try {
    return await host.ask('page', effect, waitMs, AbortSignal.any([signal, unreachable.signal]), send);
  } catch (error) {
    throw unreachable.signal.reason ?? error;
  } finally {
    clearTimeout(grace);
    unsubscribe?.();
  }
}
