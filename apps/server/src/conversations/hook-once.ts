import type { Hook, HookOutcome } from '@optree/client';
import type { Calls } from '../calls/calls.ts';
import type { ConversationRequest } from './request.ts';

/** A request that runs one of the agent's hooks. `key` is its `Idempotency-Key`. */
export interface HookRequest {
  hook: Hook;
  key: string | undefined;
  input: string;
  work(request: ConversationRequest): Promise<void>;
}

/** Does the work once for each key, so that a host whose connection broke can ask again for the outcome. */
export async function hookOnce(
  calls: Calls,
  request: ConversationRequest,
  { hook, key, input, work }: HookRequest,
): Promise<HookOutcome> {
  const run = (): Promise<HookOutcome> => work(request).then(() => request.outcome);
  if (!key) return run();
  const { id, agent, ended_at } = request.conversation;
  const runsNothing = ended_at !== null || !(await request.services.agents.version(agent)).hooks[hook];
  const name = `${hook} ${key}`;
  return calls.once(
    { conversationId: id, name, request: [name, input] },
    { run, runsNothing, hasRun: () => request.hasRun },
  );
}
