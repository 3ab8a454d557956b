import type { EffectKind, EffectOf, TransferOutcome } from '@optree/tree';
import type { AgentConversation } from './conversation.ts';

export interface EffectContext {
  conversation: AgentConversation;
  /** Aborts once the run has stopped waiting for an answer. */
  signal: AbortSignal;
}

type Answer<Kind extends EffectKind> = Kind extends 'transfer' ? TransferOutcome | Promise<TransferOutcome> : unknown;

/**
 * How a host performs each effect. They are called in order, each when the one before has settled (but for a
 * `frontend_rpc`), so a line's handler should wait for its playback only if `wait_for_playback` is set.
 * A handoff's `message` comes to `say`, and `handoff`
 * is called once the tools have changed: after the old agent's `on_exit`, and before the new one's `on_enter`.
 */
export type EffectHandlers = {
  [Kind in EffectKind]?: (effect: EffectOf<Kind>, context: EffectContext) => Answer<Kind>;
};

export interface Handlers extends EffectHandlers {
  /** The conversation exists and has its tools and `pageToken`. `on_enter`'s effects follow. */
  onCreated?(conversation: AgentConversation): unknown;
  /** A `long_running_task` is taking a while, so the agent may talk on. */
  onTurnReleased?(): void;
  /** Called with errors that no caller awaits, such as a line that cannot be spoken. The default is `console.error`. */
  onError?(error: unknown): void;
}

export function report({ onError = console.error }: Handlers, error: unknown): void {
  onError(error);
}
