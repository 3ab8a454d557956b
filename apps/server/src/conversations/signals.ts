// What servers tell each other about one conversation.
import type { EventOf } from '@optree/client';
import type { Topic } from '../store/index.ts';

export type PageRpc = Extract<EventOf<'GET /v1/page/rpc'>, { event: 'rpc' }>['data'];

export type Signal =
  /** It has ended, so its runs in flight will get no reply. */
  | { type: 'hung_up' }
  /** Its `on_exit` is over too, so its page may go. */
  | { type: 'closed' }
  | { type: 'page_connected' }
  | { type: 'rpc'; rpc: PageRpc }
  | { type: 'rpc_taken'; replyId: string };

export function signalsOf(conversationId: string): Topic<Signal> {
  return `conversation ${conversationId}`;
}
