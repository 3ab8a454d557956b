import { llm } from '@livekit/agents';
import { readJson } from '@optree/tree';
import type { Chunks } from './unique-call-ids.ts';

const LONG_NUMBER = /\d{16}/;

/** LiveKit rounds a 64-bit integer before a tool sees it. This keeps such arguments as the model wrote them. */
export class ExactArguments {
  readonly #written = new Map<string, string>();

  watch(chunks: Chunks): Chunks {
    const watcher = new TransformStream({
      transform: (chunk: llm.ChatChunk, controller) => {
        for (const { callId, args } of chunk.delta?.toolCalls ?? []) {
          if (LONG_NUMBER.test(args)) this.#written.set(callId, args);
        }
        controller.enqueue(chunk);
      },
    });
    return chunks.pipeThrough(watcher as never);
  }

  /** A realtime model's calls cannot be watched. There a rounded number is refused, as it may be someone else's id. */
  of({ callId, args }: llm.FunctionCall): string {
    const written = this.#written.get(callId);
    this.#written.delete(callId);
    if (readJson(args).bigIntegers.length === 0) return args;
    if (written) return written;
    throw new llm.ToolError('A number in the arguments is too large to pass on exactly. Send it as a string.');
  }
}
