import { isJsonObject, type Json, type Operation, readJson, withoutServerFields } from '@optree/tree';
import { structureProblem } from '@optree/tree/edits';

function parse(text: string): Json {
  if (!/^[[{]/.test(text)) throw new Error('Paste operations as JSON, or a cURL command.');
  const { value, bigIntegers } = readJson(text);
  if (bigIntegers[0]) throw new Error(`${bigIntegers[0].join('.')} is too large to keep exactly. Put it in quotes.`);
  return value;
}

/** The operations in the JSON of one, of a list, or of a whole tool. Throws an error that says what is wrong. */
export function readOperations(text: string): Operation[] {
  const value = parse(text.trim());
  const list = isJsonObject(value) ? (value.operations ?? [value]) : value;
  const problem = structureProblem(list);
  if (problem) throw new Error(problem);
  const { operations } = withoutServerFields({ operations: list as Operation[] });
  if (operations.length === 0) throw new Error('There are no operations in it.');
  return operations;
}
