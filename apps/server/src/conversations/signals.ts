// What servers tell each other about one conversation.
import type { EventOf } from '@optree/client';
import type { Topic } from '../store/index.ts';

export type PageRpc = Extract<EventOf<'GET /v1/page/rpc'>, { event: 'rpc' }>['data'];

export type Signal =
  /** The conversation has ended, so its runs in flight will get no reply. */
  | { type: 'hung_up' }
  /** The conversation's `on_exit` has ended too, so its page can disconnect. */
  | { type: 'closed' }
  | { type: 'page_connected' }
  | { type: 'rpc'; rpc: PageRpc }
  | { type: 'rpc_taken'; replyId: string };

export function signalsOf(conversationId: string): Topic<Signal> {
  return `conversation ${conversationId}`;
}
