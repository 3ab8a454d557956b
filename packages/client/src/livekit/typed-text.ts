import { llm, voice } from '@livekit/agents';
import { logError } from './log-error.ts';

/** A `textInputCallback` that runs the agent's `on_user_turn_completed`, which LiveKit's own runs only for speech. */
export async function onTypedText(session: voice.AgentSession, { text }: { text: string }): Promise<void> {
  session.interrupt();
  const userInput = llm.ChatMessage.create({ role: 'user', content: text });
  const chatCtx = session.currentAgent.chatCtx.copy();
  try {
    await session.currentAgent.onUserTurnCompleted(chatCtx, userInput);
  } catch (error) {
    if (error instanceof voice.StopResponse) return;
    logError(error);
  }
  session.generateReply({ userInput, chatCtx });
}
