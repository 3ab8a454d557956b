import type { JsonObject } from '@optree/tree';
import type { ModelTool } from '../api/conversations.ts';

type Parameters = JsonObject & { type: 'object' };

export interface FunctionDefinition {
  name: string;
  description: string;
  parameters: Parameters;
}

/** Optree takes `{}` as an object's schema, but model APIs want that spelled out. */
export function functionTool({ name, description, json_schema }: ModelTool): FunctionDefinition {
  return { name, description, parameters: { properties: {}, ...json_schema, type: 'object' } };
}

/** For the Chat Completions API, and the many that copy it. */
export function openAiTool(tool: ModelTool): { type: 'function'; function: FunctionDefinition } {
  return { type: 'function', function: functionTool(tool) };
}

export function anthropicTool(tool: ModelTool): { name: string; description: string; input_schema: Parameters } {
  const { parameters, ...named } = functionTool(tool);
  return { ...named, input_schema: parameters };
}
