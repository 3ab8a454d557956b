import type { llm, voice } from '@livekit/agents';

export type Chunks = NonNullable<Awaited<ReturnType<voice.Agent['llmNode']>>>;

/** Some models use a call's id again in a later turn, and LiveKit fails such a call while the first is running. */
export function withUniqueCallIds(chunks: Chunks, { items }: llm.ChatContext): Chunks {
  const renamer = new TransformStream({
    transform(chunk: llm.ChatChunk, controller): void {
      for (const call of chunk.delta?.toolCalls ?? []) {
        const isUsed = items.some((item) => item.type === 'function_call' && item.callId === call.callId);
        // Providers limit an id's length and characters, so the new one is short and plain.
        if (isUsed) call.callId = crypto.randomUUID().slice(-9);
      }
      controller.enqueue(chunk);
    },
  });
  return chunks.pipeThrough(renamer as never);
}
