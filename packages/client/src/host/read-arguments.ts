import { isJsonObject, type JsonObject } from '@optree/tree';

const { rawJSON } = JSON as unknown as { rawJSON(text: string): unknown };

function keepDigits(_key: string, value: unknown, context?: { source: string }): unknown {
  return context && typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER
    ? rawJSON(context.source)
    : value;
}

function writeBigInt(_key: string, value: unknown): unknown {
  return typeof value === 'bigint' ? rawJSON(`${value}`) : value;
}

/** A model's arguments, ready to be sent with each large integer as it was written; or else what to tell the model. */
export function readArguments(given: unknown): JsonObject | string {
  try {
    const text = typeof given === 'string' ? given : JSON.stringify(given ?? {}, writeBigInt);
    const value: unknown = JSON.parse(text.trim() || '{}', keepDigits) ?? {};
    const isObject = isJsonObject(value) && Object.getPrototypeOf(value) !== null;
    return isObject ? value : 'Tool arguments must be a JSON object.';
  } catch (error) {
    return `Tool arguments are not valid JSON: ${(error as Error).message}`;
  }
}
