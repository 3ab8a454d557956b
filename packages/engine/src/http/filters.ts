// An API may read an empty filter or tenant as none, and return every record. These rules refuse such a request.
import {
  defaultOf,
  isJsonObject,
  type Json,
  type JsonObject,
  OperationError,
  type Roots,
  readToken,
  type Token,
  valueAt,
} from '@optree/tree';
import { requiresArgument } from './required-arguments.ts';

/** Throws if one of a query parameter's or a header's `tokens` came out empty, and may not. */
export type EmptyFilterCheck = (name: string, tokens: readonly Token[], roots: Roots) => void;

/** Missing, `null`, blank text, `{}`, or a list of nothing else. `0` and `false` are values. */
export function isEmpty(value: Json | undefined): boolean {
  if (typeof value === 'string') return !/\S/.test(value);
  if (Array.isArray(value)) return value.every(isEmpty);
  return isJsonObject(value) ? Object.keys(value).length === 0 : value === undefined || value === null;
}

export function emptyFilterCheck(
  schema: JsonObject,
  code: 'query_value_empty' | 'header_value_empty',
): EmptyFilterCheck {
  function isOptional(token: Token, { args }: Roots): boolean {
    if (defaultOf(token) === null) return true;
    return token.root === 'args' && !requiresArgument(schema, token.path, (path) => !isEmpty(valueAt(args, path)));
  }
  return (name, tokens, roots) => {
    const needed = tokens.find((token) => isEmpty(readToken(token, roots)) && !isOptional(token, roots));
    if (needed) throw new OperationError(code, { name, token: needed.raw });
  };
}
