import type { Gate } from '../access/gate.ts';
import { Delivery } from '../calls/delivery.ts';
import type { Api } from '../http/api.ts';
import { idempotencyKeyOf } from '../http/request.ts';
import type { RunControl } from '../runs/run-control.ts';
import type { ConversationService } from './service.ts';

export function conversationRoutes(
  api: Api,
  { conversations, pages, archive, erasure }: ConversationService,
  gate: Gate,
  control: RunControl,
): void {
  api.on('POST /v1/conversations', async ({ caller, body, stream }) => {
    const started = await conversations.start(caller, body, stream, (created) =>
      stream?.send({ event: 'conversation', data: { ...created, page_token: gate.pageToken(created.id) } }),
    );
    return { ...started, page_token: gate.pageToken(started.id) };
  });

  api.on('GET /v1/conversations/{conversation}', ({ caller, params }) =>
    conversations.read(caller, params.conversation),
  );

  api.on('POST /v1/conversations/{conversation}/calls', ({ caller, params, body, stream, outgoing, bigIntegers }) =>
    conversations.call(caller, params.conversation, body, new Delivery(stream, outgoing), bigIntegers),
  );

  api.on('POST /v1/conversations/{conversation}/turns', ({ caller, params, body, stream, incoming }) =>
    conversations.turn(caller, params.conversation, body.user_message, stream, idempotencyKeyOf(incoming)),
  );

  api.on('POST /v1/conversations/{conversation}/end', ({ caller, params, stream, incoming }) =>
    conversations.end(caller, params.conversation, stream, 'hang_up', { key: idempotencyKeyOf(incoming) }),
  );

  api.on('GET /v1/conversations', ({ caller, query }) => archive.list(caller, query));
  api.on('GET /v1/conversations/{conversation}/timeline', ({ caller, params, query }) =>
    archive.timeline(caller, params.conversation, query),
  );
  api.on('DELETE /v1/conversations/{conversation}', ({ caller, params }) =>
    erasure.ofConversation(caller, params.conversation),
  );
  api.on('POST /v1/erasures', ({ caller, body }) => erasure.ofNumber(caller, body.human_phone_number));

  api.on('GET /v1/page/rpc', ({ caller, stream }) =>
    pages.serve(caller.conversationId, stream as NonNullable<typeof stream>),
  );

  api.on(
    'POST /v1/page/replies',
    ({ caller, body: { run_id, ...reply } }) => control.reply(caller, run_id, reply),
    'urgent',
  );
}
