import type { Gate } from '../access/gate.ts';
import { Delivery } from '../calls/delivery.ts';
import type { Api } from '../http/api.ts';
import type { RunControl } from '../runs/run-control.ts';
import type { ConversationService } from './service.ts';

export function conversationRoutes(
  api: Api,
  { conversations, pages }: ConversationService,
  gate: Gate,
  control: RunControl,
): void {
  api.on('POST /v1/conversations', async ({ body, stream }) => {
    const started = await conversations.start(body, stream, (created) =>
      stream?.send({ event: 'conversation', data: { ...created, page_token: gate.pageToken(created.id) } }),
    );
    return { ...started, page_token: gate.pageToken(started.id) };
  });

  api.on('GET /v1/conversations/{conversation}', ({ params }) => conversations.read(params.conversation));

  api.on('POST /v1/conversations/{conversation}/calls', ({ params, body, stream, outgoing, bigIntegers }) =>
    conversations.call(params.conversation, body, new Delivery(stream, outgoing), bigIntegers),
  );

  api.on('POST /v1/conversations/{conversation}/turns', ({ params, body, stream }) =>
    conversations.turn(params.conversation, body.user_message, stream),
  );

  api.on('POST /v1/conversations/{conversation}/end', ({ params, stream }) =>
    conversations.end(params.conversation, stream),
  );

  api.on('GET /v1/page/rpc', ({ caller, stream }) =>
    pages.serve(caller.conversationId, stream as NonNullable<typeof stream>),
  );

  api.on('POST /v1/page/replies', async ({ caller, body: { run_id, ...reply } }) => {
    await control.reply(run_id, reply, caller.conversationId);
    return { accepted: true };
  });
}
