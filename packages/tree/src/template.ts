// Parses text that holds `{{root.key}}` and `{{root.key | format: argument}}` tokens.
import { FORMATS, type FormatCall, isFormatName } from './formats.ts';
import { formatPath, readTokenSyntax, type TokenSyntax } from './token-syntax.ts';
import { EVERY, type PathStep, type ValuePath } from './value-path.ts';

export const ROOTS = ['args', 'tooldata', 'userdata', 'system_vars', 'vars', 'secrets'] as const;
export type Root = (typeof ROOTS)[number];

interface Span {
  /** Exactly as written. The parts' `raw`s, joined, are the template. */
  raw: string;
  start: number;
}
export interface Token extends Span {
  type: 'token';
  root: Root;
  path: [string, ...PathStep[]];
  formats: FormatCall[];
}
export type TemplatePart = Token | (Span & { type: 'text' }) | (Span & { type: 'malformed' });

export function isRoot(name: PathStep | undefined): name is Root {
  return ROOTS.includes(name as Root);
}

export function isValidFormat(call: FormatCall<string>): call is FormatCall {
  return isFormatName(call.name) && FORMATS[call.name].accepts(call.argument);
}

function partOf({ path, formats }: TokenSyntax, raw: string, start: number): TemplatePart {
  const [root, key, ...rest] = path;
  // A format could change a secret into something that masking would not recognise.
  const changesSecret = root === 'secrets' && (formats.length > 0 || rest.includes(EVERY));
  return isRoot(root) && typeof key === 'string' && !changesSecret && formats.every(isValidFormat)
    ? { type: 'token', raw, start, root, path: [key, ...rest], formats }
    : { type: 'malformed', raw, start };
}

/** Braces whose inside does not start like a name, such as `{{#each}}` or `{{"a": 1}}`, are plain text. */
export function parseTemplate(text: string): TemplatePart[] {
  const parts: TemplatePart[] = [];
  const openings = text.includes('{{')
    ? Array.from(text.matchAll(/\{\{(?=\s*[\p{L}_$])/gu), (match) => match.index)
    : [];
  let [done, closing] = [0, 0];
  for (const [i, start] of openings.entries()) {
    // These braces are inside the argument of the token before.
    if (start < done) continue;
    if (closing <= start) closing = text.indexOf('}}', start);
    if (closing < 0) break;
    if (start > done) parts.push({ type: 'text', raw: text.slice(done, start), start: done });
    const syntax = readTokenSyntax(text, start);
    done = syntax?.end ?? Math.min(closing + 2, openings[i + 1] ?? text.length);
    const raw = text.slice(start, done);
    parts.push(syntax ? partOf(syntax, raw, start) : { type: 'malformed', raw, start });
  }
  if (done < text.length) parts.push({ type: 'text', raw: text.slice(done), start: done });
  return parts;
}

/** The token of a string that is one token, whitespace around it aside. */
export function loneToken(parts: readonly TemplatePart[]): Token | undefined {
  const [only, ...others] = parts.filter((part) => part.type !== 'text' || /\S/.test(part.raw));
  return only?.type === 'token' && others.length === 0 ? only : undefined;
}

export function formatToken(root: Root, path: ValuePath): string {
  return `{{${formatPath([root, ...path])}}}`;
}

/** A token's text, changed to read another value. Its formats stay as they were written. */
export function withPath(token: Token, root: Root, path: ValuePath): string {
  const plain = formatToken(root, path);
  if (token.formats.length === 0) return plain;
  return plain.slice(0, -2) + token.raw.slice(readTokenSyntax(token.raw, 0)?.pathEnd);
}
