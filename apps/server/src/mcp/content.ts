import { DONE, type Effect, type LiveResult } from '@optree/tree';

export type McpResult = { content: { type: 'text'; text: string }[]; isError: boolean };

function wordsOf(effect: Effect): string[] {
  if (effect.kind === 'generate_reply') return [effect.instructions];
  return effect.kind === 'say' || effect.kind === 'add_message' ? [effect.text] : [];
}

/** An MCP client performs no effects, so its model is handed their words, and then what any model is told. */
export function mcpResultOf({
  effects,
  llm_response,
  ok,
}: Pick<LiveResult, 'effects' | 'llm_response' | 'ok'>): McpResult {
  const texts = [...effects.flatMap(wordsOf), ...(llm_response === null ? [] : [llm_response])];
  return { content: (texts.length > 0 ? texts : [DONE]).map((text) => ({ type: 'text', text })), isError: !ok };
}
