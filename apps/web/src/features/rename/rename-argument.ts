import { getIn, isJsonObject, type Json, type JsonObject, type Known, mapValues, type Tool } from '@optree/tree';
import { renameEntry } from '../../document/patch.ts';
import { type Missed, type Renamed, renameInTests } from './renamed.ts';
import { renameReads, rewriteInOrder } from './rewrite-reads.ts';

/** What a token can name. A leading digit is left out too, since JavaScript would sort such a key to the front. */
const ARGUMENT_NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_-]*$/u;
const KEYED_BY_NAME = ['properties', 'dependentRequired', 'dependentSchemas', 'dependencies'];
/** The keywords that hold names of the same object's properties, or further schemas of that object. */
const ABOUT_SAME_OBJECT = ['required', 'allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else'];

function renameInSchema(schema: Json, from: string, to: string): Json {
  const rename = (inner: Json): Json => renameInSchema(inner, from, to);
  if (Array.isArray(schema)) return schema.map(rename);
  if (!isJsonObject(schema)) return schema === from ? to : schema;
  return mapValues(schema, (value, keyword) => {
    if (ABOUT_SAME_OBJECT.includes(keyword)) return rename(value);
    if (!KEYED_BY_NAME.includes(keyword) || !isJsonObject(value)) return value;
    return renameEntry(keyword === 'properties' ? value : mapValues(value, rename), from, to);
  });
}

function renameInRefs(schema: Json, from: string, to: string): Json {
  if (Array.isArray(schema)) return schema.map((item) => renameInRefs(item, from, to));
  if (!isJsonObject(schema)) return schema;
  const pointer = `#/properties/${from}`;
  return mapValues(schema, (value, keyword) =>
    keyword === '$ref' && `${value}/`.startsWith(`${pointer}/`)
      ? `#/properties/${to}${`${value}`.slice(pointer.length)}`
      : renameInRefs(value, from, to),
  );
}

/** Renames an argument in the schema, in every template and script that reads it, and in the saved tests. */
export function renameArgument(tool: Tool, from: string, to: string, script: Known['script']): Renamed {
  if (from === to) return { tool, followed: 0, missed: [] };
  if (!ARGUMENT_NAME.test(to)) return { problem: 'Use letters, digits, _ and -, and start with a letter.' };
  if (getIn(tool.json_schema, ['properties', to]) !== undefined)
    return { problem: `There is already an argument named ${to}.` };

  let followed = 0;
  const missed: Missed[] = [];
  const operations =
    tool.operations &&
    rewriteInOrder(tool.operations, null, (operation, path) => {
      const rewritten = renameReads(operation, { root: 'args', key: from }, { root: 'args', key: to }, script);
      followed += rewritten.followed;
      missed.push(...rewritten.missed.map((place) => ({ ...place, path })));
      return [rewritten.operation, null];
    });
  const schema = renameInRefs(renameInSchema(tool.json_schema ?? {}, from, to), from, to) as JsonObject;
  return {
    tool: renameInTests({ ...tool, json_schema: schema, operations }, ['arguments'], from, to),
    followed,
    missed,
  };
}
