import type { Hook, HookOutcome } from '@optree/client';
import type { Calls } from '../calls/calls.ts';
import { StoreUnavailableError } from '../store/index.ts';
import type { ConversationRequest } from './request.ts';

/** A request that runs one of the agent's hooks. `key` is its `Idempotency-Key`. */
export interface HookRequest {
  hook: Hook;
  key: string | undefined;
  input: string;
  work(request: ConversationRequest): Promise<void>;
}

/** The model answers a turn only after its hook, and can do without a hook whose server has gone down. */
const PATIENCE_MS = 2000;

/** Does the work once for each key, so that a host whose connection broke can ask again for the outcome. */
export async function hookOnce(
  calls: Calls,
  request: ConversationRequest,
  { hook, key, input, work }: HookRequest,
): Promise<HookOutcome> {
  const run = (): Promise<HookOutcome> => work(request).then(() => request.outcome);
  if (!key) return run();
  const { id, agent, ended_at } = request.conversation;
  const name = `${hook} ${key}`;
  const call = { conversationId: id, name, request: [name, input], patienceMs: PATIENCE_MS };
  const once = (isUnrecorded: boolean): Promise<HookOutcome> =>
    calls.once(call, { run, isUnrecorded, hasRun: () => request.hasRun });
  if (ended_at !== null || !(await request.services.agents.version(agent)).hooks[hook]) return once(true);
  // A full disk must not keep a hook from running.
  return once(false).catch((error) =>
    error instanceof StoreUnavailableError && !request.hasRun ? once(true) : Promise.reject(error),
  );
}
