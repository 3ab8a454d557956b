import {
  type ArgumentReading,
  getIn,
  isJsonObject,
  type Json,
  type JsonObject,
  type JsonPath,
  type OperationError,
} from '@optree/tree';
import { compileSchema } from './json-schema.ts';
import { compileReader } from './reader.ts';
import { describeRefusal } from './refusal.ts';
import { toExact, toJson } from './scalars.ts';

export interface SentArguments {
  args: JsonObject;
  /** The strings of digits that were numbers when they were sent. */
  bigIntegers: readonly JsonPath[];
  /** The zone that the agent or the request names, if either does. */
  timeZone?: string;
}

export interface ReadArguments {
  args: JsonObject;
  /** Each place where `args` is not what was sent. */
  readings: ArgumentReading[];
}

/** Gives the arguments to run with, or what to tell the model. */
export type ArgumentCheck = (sent: SentArguments) => ReadArguments | string;

/** An `OperationError` says why the arguments could not be checked. */
export type Checked = ReturnType<ArgumentCheck> | OperationError;

/** A check that may be done elsewhere, within its owner's share of time. */
export type LimitedCheck = (sent: SentArguments, owner: string) => Checked | Promise<Checked>;

function differences(sent: Json | undefined, read: Json | undefined, path: string[]): ArgumentReading[] {
  if (sent === read) return [];
  const haveSameForm = (isJsonObject(sent) && isJsonObject(read)) || (Array.isArray(sent) && Array.isArray(read));
  if (!haveSameForm) return [{ path, ...(sent !== undefined && { sent }), ...(read !== undefined && { read }) }];
  const keys = new Set([...Object.keys(sent), ...Object.keys(read)]);
  return [...keys].flatMap((key) => differences(getIn(sent, [key]), getIn(read, [key]), [...path, key]));
}

export function compileArgumentCheck(schema: JsonObject): ArgumentCheck {
  if (Object.keys(schema).length === 0) return ({ args }) => ({ args, readings: [] });
  const compiled = compileSchema(schema);
  const check = compiled.checkOf(compiled.root);
  const readArguments = compileReader(compiled);
  return ({ args, bigIntegers, timeZone }) => {
    const sent = toExact({ value: args, bigIntegers });
    const read = readArguments(sent, timeZone);
    const errors = check(read);
    // A default can break a rule about several fields, which the arguments as they were sent keep.
    if (errors.length > 0 && (read === sent || check(sent).length > 0))
      return describeRefusal(errors, compiled.root, timeZone);
    if (errors.length > 0 || read === sent) return { args, readings: [] };
    const readArgs = toJson(read, String) as JsonObject;
    return { args: readArgs, readings: differences(args, readArgs, []) };
  };
}
