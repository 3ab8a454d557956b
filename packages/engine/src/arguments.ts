import { getIn, isJsonObject, type JsonObject, type JsonPath, type OperationError, withNumbers } from '@optree/tree';
import type { ErrorObject } from 'ajv';
import { compileSchema, describeFailure } from './json-schema.ts';
import { pathOfPointer } from './multiple-of.ts';

/** Gives the arguments to run with, or what to tell the model. `bigIntegers` were numbers when they were sent. */
export type ArgumentCheck = (args: JsonObject, bigIntegers: readonly JsonPath[]) => JsonObject | string;

/** An `OperationError` says why the arguments could not be checked. */
export type Checked = ReturnType<ArgumentCheck> | OperationError;

/** A check that may be done elsewhere, within its owner's share of time. */
export type LimitedCheck = (
  args: JsonObject,
  bigIntegers: readonly JsonPath[],
  owner: string,
) => Checked | Promise<Checked>;

function pathOf({ instancePath }: ErrorObject): string[] {
  return pathOfPointer(instancePath);
}

export function invalidAt(field: string, reason: string): string {
  return `Tool arguments are invalid at ${field || 'the top level'}: ${reason}`;
}

function describe(error: ErrorObject): string {
  const { missingProperty, additionalProperty, unevaluatedProperty } = error.params;
  const named = missingProperty ?? additionalProperty ?? unevaluatedProperty;
  return invalidAt([...pathOf(error), ...(named === undefined ? [] : [named])].join('.'), describeFailure(error));
}

function without(args: JsonObject, paths: readonly string[][]): JsonObject {
  const copy = structuredClone(args);
  for (const path of paths) {
    const parent = getIn(copy, path.slice(0, -1));
    if (isJsonObject(parent)) delete parent[path.at(-1) as string];
  }
  return copy;
}

export function compileArgumentCheck(schema: JsonObject): ArgumentCheck {
  if (Object.keys(schema).length === 0) return (args) => args;
  const check = compileSchema(schema);
  return (args, bigIntegers) => {
    const asSent = bigIntegers.length > 0 ? withNumbers(args, bigIntegers) : args;
    const errors = check(asSent, args);
    if (!errors[0]) return args;
    // Strict-mode models send null for an optional argument that they leave out.
    const nulls = errors.map(pathOf).filter((path) => getIn(args, path) === null);
    const [remaining] = nulls.length > 0 ? check(without(asSent, nulls), args) : errors;
    return remaining ? describe(remaining) : without(args, nulls);
  };
}
