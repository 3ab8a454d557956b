// A value as it is typed, which may have no JSON form: `1,000` as a number, or two rows with one name.
import { isJsonObject, type Json, textForm } from '@optree/tree';
import { type JsonCheck, readTypedJson } from './read-typed-json.ts';
import { convert, numberIn, numberText, typeOf, type ValueType } from './value-types.ts';

export interface Row {
  id: number;
  /** `null` while the row has no name. */
  name: string | null;
  value: Typed;
}

/** Drafts that are kept in a browser hold this shape. */
export type Typed =
  | { type: 'plain'; value: string | boolean | null }
  | { type: 'number'; text: string }
  | { type: 'json'; text: string }
  | { type: 'list'; items: Typed[] }
  | { type: 'object'; rows: Row[] };

/** With a `problem`, the value is only the nearest that JSON can hold, and must not be stored. */
export interface Reading<Value = Json> {
  value: Value;
  problem?: string;
  /** Where in JSON's text the problem is. */
  offset?: number;
}

/** Rows nested deeper than this have no room left, and are edited as JSON. */
const DEEPEST_ROWS = 4;

export function typedText(value: string): Typed {
  return { type: 'plain', value };
}

export function typedJson(value: Json | undefined): Typed {
  return { type: 'json', text: JSON.stringify(value, null, 2) ?? '' };
}

export function typedRows(entries: [string, Typed][]): Typed {
  return { type: 'object', rows: entries.map(([name, value], id) => ({ id, name, value })) };
}

export function typedOf(value: Json, depth = 0): Typed {
  if (typeof value === 'number') return { type: 'number', text: `${value}` };
  if (typeof value !== 'object' || value === null) return { type: 'plain', value };
  if (depth >= DEEPEST_ROWS) return typedJson(value);
  return isJsonObject(value)
    ? typedRows(Object.entries(value).map(([name, item]) => [name, typedOf(item, depth + 1)]))
    : { type: 'list', items: value.map((item) => typedOf(item, depth + 1)) };
}

export function textOf(typed: Typed): string {
  return 'text' in typed ? typed.text : textForm(readTyped(typed).value);
}

export function rowsOf(typed: Typed): Row[] {
  return typed.type === 'object' ? typed.rows : [];
}

export function readNumber(text: string): Reading {
  const value = numberIn(text);
  if (value !== undefined) return { value };
  const isTooLong = /^\s*-?\d+\.?\d*\s*$/.test(text);
  return {
    value: text,
    problem: isTooLong ? 'Too long to keep exactly. Make it text.' : 'Enter a number, with no commas or units.',
  };
}

export function readJsonText(text: string, check?: JsonCheck): Reading {
  const read = readTypedJson(text, check);
  return 'problem' in read ? { value: text, problem: read.problem.message, offset: read.problem.offset } : read;
}

/** What is wrong with each row's name. A row with neither a name nor a value is only left out. */
export function nameProblems(rows: readonly Row[], repeats = false): (string | undefined)[] {
  const counts = Map.groupBy(rows, ({ name }) => name);
  return rows.map((row) => {
    if (row.name === null) return textOf(row.value) === '' ? undefined : 'Name this row, or remove it.';
    const isFirst = counts.get(row.name)?.[0] === row;
    return repeats || isFirst ? undefined : `Another row is named ${row.name}. Give this one its own name.`;
  });
}

/** With `repeats`, the rows that share a name make a list. */
export function readRows(rows: readonly Row[], repeats = false): Reading {
  const read = rows.flatMap(({ name, value }) => (name === null ? [] : { name, ...readTyped(value) }));
  const entries = Array.from(
    Map.groupBy(read, ({ name }) => name),
    ([name, same]) => [name, same.length > 1 ? same.map(({ value }) => value) : same[0]?.value],
  );
  const problem = nameProblems(rows, repeats).find(Boolean) ?? read.find((row) => row.problem)?.problem;
  return { value: Object.fromEntries(entries), problem };
}

export function readTyped(typed: Typed): Reading {
  if (typed.type === 'plain') return { value: typed.value };
  if (typed.type === 'number') return readNumber(typed.text);
  if (typed.type === 'json') return readJsonText(typed.text);
  if (typed.type === 'object') return readRows(typed.rows);
  const items = typed.items.map(readTyped);
  return { value: items.map(({ value }) => value), problem: items.find(({ problem }) => problem)?.problem };
}

export function typeOfTyped(typed: Typed): ValueType {
  if (typed.type === 'json') return /^\s*\[/.test(typed.text) ? 'list' : 'object';
  return typed.type === 'plain' ? typeOf(typed.value) : typed.type;
}

/** As another type. A number and a text carry over letter for letter, so nothing is rounded or guessed. */
export function retype(typed: Typed, type: ValueType, depth = 0): Typed {
  if (typeOfTyped(typed) === type) return typed;
  if (type === 'text' && 'text' in typed) return typedText(typed.text);
  const { value } = readTyped(typed);
  return type === 'number' ? { type, text: numberText(value) } : typedOf(convert(value, type), depth);
}
