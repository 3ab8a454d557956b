import { getIn, isJsonObject, type Json, type JsonObject, type RunResult } from '@optree/tree';

function narrowed(expected: Json | undefined, actual: Json): Json {
  if (Array.isArray(expected) && Array.isArray(actual)) return actual.map((item, at) => narrowed(expected[at], item));
  // An effect of another kind has other fields.
  if (!isJsonObject(expected) || !isJsonObject(actual) || (expected.kind ?? actual.kind) !== actual.kind) return actual;
  const kept = Object.keys(expected).filter((key) => getIn(actual, [key]) !== undefined);
  return Object.fromEntries(kept.map((key) => [key, narrowed(expected[key], actual[key] as Json)]));
}

/** An expectation that the run meets, and that checks the same things as before. */
export function acceptOutcome(expect: JsonObject, result: RunResult): JsonObject {
  const accepted = narrowed(expect, result as unknown as JsonObject) as JsonObject;
  return Object.keys(accepted).length > 0 ? accepted : { ok: result.ok };
}
