import { getIn, isJsonObject, type Json, type JsonObject, mapValues } from '@optree/tree';
import { isNumeric, shapeOf } from './schema-shape.ts';

/** An integer too large for a double is held as a string of its digits, in a form as in a stored run. */
export function isBigInteger(value: Json | undefined): value is string {
  return typeof value === 'string' && /^-?[1-9]\d*$/.test(value) && !Number.isSafeInteger(Number(value));
}

function restore(value: Json, schema: Json | undefined, root: JsonObject): Json {
  const shape = shapeOf(schema, root);
  if (Array.isArray(value)) return value.map((item) => restore(item, shape.items, root));
  if (isJsonObject(value)) return mapValues(value, (item, key) => restore(item, getIn(shape.properties, [key]), root));
  return isNumeric(shape) && isBigInteger(value) ? (JSON.rawJSON(value) as unknown as Json) : value;
}

/** For `JSON.stringify` only: where the schema wants a number, such digits are written as one. */
export function argumentsToSend(schema: JsonObject | null | undefined, args: JsonObject): JsonObject {
  return restore(args, schema, schema ?? {}) as JsonObject;
}
