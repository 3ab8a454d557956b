import { getIn, isJsonObject, type Json, type JsonObject } from './json.ts';
import { definitionOf, isKind } from './kinds/index.ts';

/** What the API adds to a tool or a version, and a file's pointer to its JSON Schema. */
const SERVER_FIELDS = new Set([
  '$schema',
  'id',
  'revision',
  'created_at',
  'updated_at',
  'published_version',
  'live_name',
  'draft_changed',
  'versions',
  'tool_id',
  'version',
  'published_at',
  'changelog',
]);

function withoutCompiledJs(chain: Json): Json {
  if (!Array.isArray(chain)) return chain;
  return chain.map((operation) => {
    if (!isJsonObject(operation)) return operation;
    const cleaned = { ...operation };
    if (
      isKind(operation.kind) &&
      definitionOf({ kind: operation.kind }).scriptField &&
      getIn(operation, ['config', 'compiled_js']) !== undefined
    ) {
      const { compiled_js: _dropped, ...config } = operation.config as JsonObject;
      cleaned.config = config;
    }
    for (const branch of ['then', 'else']) if (cleaned[branch]) cleaned[branch] = withoutCompiledJs(cleaned[branch]);
    return cleaned;
  });
}

/** Lets a tool that was read from the API be sent back whole. The value may have any shape, so check the result. */
export function withoutServerFields<Value>(tool: Value): Value {
  if (!isJsonObject(tool)) return tool;
  const kept = Object.entries(tool).filter(([field]) => !SERVER_FIELDS.has(field));
  return Object.fromEntries(
    kept.map(([field, value]) => [field, field === 'operations' ? withoutCompiledJs(value) : value]),
  ) as Value;
}
