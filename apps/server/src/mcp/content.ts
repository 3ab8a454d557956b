import { DONE, definitionOf, type Effect, type LiveResult, mainTextOf } from '@optree/tree';

export type McpResult = { content: { type: 'text'; text: string }[]; isError: boolean };

function wordsOf(effect: Effect): string[] {
  return definitionOf(effect).isWords ? [mainTextOf(effect.kind, effect)] : [];
}

/** An MCP client performs no effects, so the result holds the effects' text, followed by the usual response. */
export function mcpResultOf({
  effects,
  llm_response,
  ok,
}: Pick<LiveResult, 'effects' | 'llm_response' | 'ok'>): McpResult {
  const texts = [...effects.flatMap(wordsOf), ...(llm_response === null ? [] : [llm_response])];
  return { content: (texts.length > 0 ? texts : [DONE]).map((text) => ({ type: 'text', text })), isError: !ok };
}
