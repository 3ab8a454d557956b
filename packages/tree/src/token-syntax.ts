// The grammar of one token: `{{`, a path, any number of `| name` or `| name: JSON`, and `}}`. It knows no root or format.
import type { FormatCall } from './formats.ts';
import type { Json } from './json.ts';
import { readJson } from './read-json.ts';

export interface TokenSyntax {
  /** The root, then the keys. */
  path: string[];
  formats: FormatCall<string>[];
  /** Where the path and the whole token end in the text. */
  pathEnd: number;
  end: number;
}

const OPENING = /\{\{\s*/y;
const KEY = /[\p{L}\p{M}\p{N}_-]+/uy;
const DOT = /\./y;
const PIPE = /\s*\|\s*/y;
const COLON = /\s*:\s*/y;
const CLOSING = /\s*\}\}/y;
const STRING_PIECE = /[^"\\]+|\\./sy;
const QUOTE = /"/y;
const SCALAR = /[\w.+-]+/y;
const OPEN_BRACKET = /\[|\{(?!\{)/y;
const CLOSE_BRACKET = /[\]}]/y;
const SEPARATOR = /[\s,:]+/y;

class Cursor {
  readonly text: string;
  at: number;

  constructor(text: string, at: number) {
    this.text = text;
    this.at = at;
  }

  /** Moves past a sticky pattern and gives what it matched, if it matches here. */
  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text)?.[0];
    this.at += match?.length ?? 0;
    return match;
  }
}

function readPath(cursor: Cursor): string[] | undefined {
  const path: string[] = [];
  do {
    const key = cursor.take(KEY);
    if (!key) return undefined;
    path.push(key);
  } while (cursor.take(DOT));
  return path;
}

function skipString(cursor: Cursor): boolean {
  if (!cursor.take(QUOTE)) return false;
  while (cursor.take(STRING_PIECE));
  return cursor.take(QUOTE) !== undefined;
}

/**
 * Finds where a JSON value ends, and parses it. Outside a string the search stops at `{{` and at a backslash, which
 * JSON cannot hold there. So at most two tokens' searches pass over any character, and a template parses in linear time.
 */
function readLiteral(cursor: Cursor): Json | undefined {
  const start = cursor.at;
  let depth = 0;
  do {
    if (cursor.take(OPEN_BRACKET)) depth++;
    else if (cursor.take(CLOSE_BRACKET)) depth--;
    else if (!(cursor.take(SCALAR) || cursor.take(SEPARATOR) || skipString(cursor))) return undefined;
  } while (depth > 0);
  try {
    return readJson(cursor.text.slice(start, cursor.at)).value;
  } catch {
    return undefined;
  }
}

/** Reads the token that opens at `start`, if the text there follows the grammar. */
export function readTokenSyntax(text: string, start: number): TokenSyntax | undefined {
  const cursor = new Cursor(text, start);
  const path = cursor.take(OPENING) && readPath(cursor);
  if (!path) return undefined;
  const pathEnd = cursor.at;
  const formats: TokenSyntax['formats'] = [];
  while (cursor.take(PIPE)) {
    const name = cursor.take(KEY);
    const hasArgument = cursor.take(COLON) !== undefined;
    const argument = hasArgument ? readLiteral(cursor) : undefined;
    if (!name || (hasArgument && argument === undefined)) return undefined;
    formats.push({ name, argument });
  }
  return cursor.take(CLOSING) ? { path, formats, pathEnd, end: cursor.at } : undefined;
}
