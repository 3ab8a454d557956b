// Parses text that holds `{{root.key}}` tokens.
import { nearest } from './nearest.ts';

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
  path: [string, ...string[]];
}
export type TemplatePart = Token | (Span & { type: 'text' }) | (Span & { type: 'malformed' });

const TOKEN = new RegExp(`^\\{\\{\\s*(${ROOTS.join('|')})\\.([\\p{L}\\p{M}\\p{N}_.-]+)\\s*\\}\\}$`, 'u');

function readToken(raw: string, start: number): TemplatePart {
  const [, root, rest = ''] = TOKEN.exec(raw) ?? [];
  const path = rest.split('.') as Token['path'];
  return path.includes('')
    ? { type: 'malformed', raw, start }
    : { type: 'token', raw, start, root: root as Root, path };
}

/** Braces whose inside does not start like a name, such as `{{#each}}` or `{{"a": 1}}`, are plain text. */
export function parseTemplate(text: string): TemplatePart[] {
  const parts: TemplatePart[] = [];
  const openings = text.includes('{{')
    ? Array.from(text.matchAll(/\{\{(?=\s*[\p{L}_$])/gu), (match) => match.index)
    : [];
  let [done, closing] = [0, 0];
  for (const [i, start] of openings.entries()) {
    if (closing <= start) closing = text.indexOf('}}', start);
    if (closing < 0) break;
    if (start > done) parts.push({ type: 'text', raw: text.slice(done, start), start: done });
    done = Math.min(closing + 2, openings[i + 1] ?? text.length);
    parts.push(readToken(text.slice(start, done), start));
  }
  if (done < text.length) parts.push({ type: 'text', raw: text.slice(done), start: done });
  return parts;
}

/** The token of a string that is one token, whitespace around it aside. */
export function loneToken(parts: readonly TemplatePart[]): Token | undefined {
  const [only, ...others] = parts.filter((part) => part.type !== 'text' || /\S/.test(part.raw));
  return only?.type === 'token' && others.length === 0 ? only : undefined;
}

export function formatToken(root: Root, path: readonly string[]): string {
  return `{{${root}.${path.join('.')}}}`;
}

/** The valid token that a malformed one was most likely meant to be. `rootOf` knows where a bare name lives. */
export function repairToken(raw: string, rootOf: (name: string) => Root | undefined): string | undefined {
  const written = /^[\p{L}\p{M}\p{N}_.$[\]"'?-]*/u.exec(raw.slice(2).trim())?.[0] ?? '';
  const [first, ...rest] = written.replace(/^\$?input\.(?=\w+\.)/, '').match(/[\p{L}\p{M}\p{N}_-]+/gu) ?? [];
  if (first === undefined) return undefined;
  const aliases: Record<string, Root> = { arguments: 'args', params: 'args', input: 'args', env: 'secrets' };
  const root = ROOTS.find((name) => name === first) ?? (Object.hasOwn(aliases, first) ? aliases[first] : undefined);
  if (root) return rest.length > 0 ? formatToken(root, rest) : undefined;
  const misspelt = rest.length > 0 && !rootOf(first) ? (nearest(first, ROOTS) as Root | undefined) : undefined;
  return misspelt ? formatToken(misspelt, rest) : formatToken(rootOf(first) ?? 'args', [first, ...rest]);
}
