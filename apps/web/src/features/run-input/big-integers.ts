import { bigIntegerArguments, type Json, type JsonObject, withNumbers } from '@optree/tree';

/** For `JSON.stringify` only: where the schema wants a number, a long string of digits is written as one. */
export function argumentsToSend(schema: JsonObject | null | undefined, args: JsonObject): JsonObject {
  return withNumbers(args, bigIntegerArguments(schema, args), (digits) => JSON.rawJSON(digits) as unknown as Json);
}
