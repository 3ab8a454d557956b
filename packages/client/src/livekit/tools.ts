import { llm, type voice } from '@livekit/agents';
import type { ModelTool } from '../api/conversations.ts';
import type { AgentConversation, ToolAnswer } from '../host/conversation.ts';
import { functionTool } from '../host/tool-definitions.ts';
import { remember } from './chat.ts';
import { effectHandlers } from './effects.ts';
import type { ExactArguments } from './exact-arguments.ts';
import type { Stage } from './stage.ts';

export interface ToolOwner {
  stage: Stage;
  conversation: AgentConversation;
  exactArguments: ExactArguments;
  /** Resolves when the agent hands off. */
  left: Promise<undefined>;
}

/** LiveKit writes a tool's output as JSON, so JSON text goes back to a value first. `undefined` asks for no reply. */
function outputOf({ llm_response, llm_is_error }: ToolAnswer, isReleased: boolean): unknown {
  if (llm_response === null) return undefined;
  if (!llm_is_error) return llm_response.startsWith('{') ? JSON.parse(llm_response) : llm_response;
  // Once the turn is released, LiveKit would only log what is thrown.
  if (isReleased) return { error: llm_response };
  throw new llm.ToolError(llm_response);
}

/** LiveKit drops the output of an interrupted call. The tool ran all the same, and the model must not run it again. */
function asLateCall({ name, args, callId: first }: llm.FunctionCall, answer: ToolAnswer): llm.ChatItem[] {
  const callId = `${first}_late`;
  const output = answer.llm_response ?? '';
  return [
    llm.FunctionCall.create({ name, callId, args }),
    llm.FunctionCallOutput.create({ name, callId, output, isError: answer.llm_is_error }),
  ];
}

export function toLiveKitTool(owner: ToolOwner, tool: ModelTool, task?: string): llm.ToolContextEntry {
  const { stage, conversation, exactArguments, left } = owner;
  const handlers = effectHandlers(stage, tool.disable_interruptions ? false : undefined);

  async function run(ctx: voice.RunContext, interruption: AbortSignal | undefined): Promise<unknown> {
    const { functionCall } = ctx;
    if (tool.disable_interruptions) ctx.disallowInterruptions();
    const onTurnReleased = (): void => void ctx.update('It is under way.');
    // Not the model's `callId`, which some providers use again in a later turn.
    const call = { id: functionCall.id, name: tool.name, task, arguments: exactArguments.of(functionCall) };
    const answer = await conversation.call(call, { ...handlers, onTurnReleased });
    await stage.closeIfEnded(conversation);
    if (interruption?.aborted) await remember(stage, asLateCall(functionCall, answer));
    return outputOf(answer, ctx.updates.length > 0);
  }

  return llm.tool({
    ...functionTool(tool),
    execute: (_, { ctx, abortSignal }) => Promise.race([run(ctx, abortSignal), left]),
  });
}
