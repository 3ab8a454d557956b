import type { llm, voice } from '@livekit/agents';
import type { EffectKind, EffectOf } from '@optree/tree';
import type { EffectContext, EffectHandlers } from '../host/handlers.ts';
import { addNote, handedOver } from './chat.ts';
import type { Stage } from './stage.ts';

/** `unanswered` is a message of the user's that LiveKit has yet to put in the context. */
export async function handOff(
  stage: Stage,
  effect: EffectOf<'handoff'>,
  { conversation }: EffectContext,
  unanswered?: llm.ChatMessage,
): Promise<void> {
  const session = await stage.quietSession();
  if (!session) return;
  const history = session.currentAgent.chatCtx.copy();
  if (unanswered && !history.getById(unanswered.id)) history.insert(unanswered);
  session.updateAgent(stage.cast(conversation, handedOver(history.items, effect)));
}

/** `end_call` has no handler: the stage closes once the whole request is over. */
export function effectHandlers(
  stage: Stage,
  allowInterruptions?: boolean,
): Required<Pick<EffectHandlers, Exclude<EffectKind, 'end_call'>>> {
  async function speak(
    waits: boolean | null | undefined,
    start: (session: voice.AgentSession) => voice.SpeechHandle,
  ): Promise<void> {
    const session = await stage.session();
    if (!session) return;
    const played = stage.playing(start(session));
    if (waits) await played;
  }

  return {
    say: ({ text, wait_for_playback }) =>
      speak(wait_for_playback, (session) => session.say(text, { allowInterruptions })),
    generate_reply: ({ instructions, wait_for_playback }) =>
      speak(wait_for_playback, (session) =>
        session.generateReply({ instructions, allowInterruptions, toolChoice: 'none' }),
      ),
    add_message: ({ text }) => addNote(stage, text),
    handoff: (effect, context) => handOff(stage, effect, context),
    frontend_rpc: async (effect, { signal }) => {
      await stage.session();
      signal.throwIfAborted();
      return stage.line.callPage(effect);
    },
    send_dtmf: async ({ digits }) => {
      if (await stage.quietSession()) await stage.line.press(digits);
    },
    transfer: async (effect, { signal }) => {
      const askedAt = Date.now();
      const session = await stage.quietSession();
      if (!session) throw new Error('The caller has left.');
      signal.throwIfAborted();
      const outcome = await stage.line.transfer(effect, { askedAt, signal, chatCtx: session.currentAgent.chatCtx });
      if (outcome === 'connected') stage.loseCaller();
      return outcome;
    },
  };
}
