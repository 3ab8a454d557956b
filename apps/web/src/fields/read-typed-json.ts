import { parser } from '@lezer/json';
import { type Json, readJson } from '@optree/tree';

export interface JsonProblem {
  message: string;
  /** Where in the text, if at one place. */
  offset?: number;
}

/** Browsers differ in whether and how they say where JSON breaks, so the grammar is asked. */
function syntaxProblem(text: string, error: Error): JsonProblem {
  const cursor = parser.parse(text).cursor();
  while (!cursor.type.isError && cursor.next());
  if (!cursor.type.isError) return { message: `${error.message}.` };
  const offset = cursor.from + Math.max(0, text.slice(cursor.from).search(/\S/));
  const lines = text.slice(0, offset).split('\n');
  const found = /^(?:\w{1,20}|\S)/u.exec(text.slice(offset))?.[0];
  const cause = found
    ? `unexpected ${found}. Look for a missing or extra comma, quote or bracket`
    : 'the JSON ends too soon';
  return { offset, message: `Line ${lines.length}, column ${(lines.at(-1) as string).length + 1}: ${cause}.` };
}

/** Why a value cannot be taken, if it cannot. */
export type JsonCheck = (value: Json) => string | null | undefined;

export function readTypedJson(text: string, check?: JsonCheck): { value: Json } | { problem: JsonProblem } {
  try {
    const { value, bigIntegers } = readJson(text);
    const [big] = bigIntegers;
    const message = big
      ? `${big.join('.') || 'This'} is a number too large to keep exactly. Write it in quotes, as text.`
      : check?.(value);
    return message ? { problem: { message } } : { value };
  } catch (error) {
    return {
      problem: error instanceof SyntaxError ? syntaxProblem(text, error) : { message: (error as Error).message },
    };
  }
}
