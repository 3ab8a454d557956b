// Says what is wrong with a malformed token, and what it was most likely meant to be.
import { FORMATS, isFormatName } from '../formats.ts';
import { nearest } from '../nearest.ts';
import { formatToken, isRoot, isValidFormat, loneToken, parseTemplate, ROOTS, type Root } from '../template.ts';
import { readTokenSyntax } from '../token-syntax.ts';
import { EVERY } from '../value-path.ts';

/** Knows the root where a bare name lives. */
type RootOf = (name: string) => Root | undefined;

const ROOT_ALIASES: Record<string, Root> = { arguments: 'args', params: 'args', input: 'args', env: 'secrets' };
const FORMAT_NAMES = Object.keys(FORMATS);
/** A format whose argument is written as other template languages do: `default('a')`, `default 'a'` or `default: a`. */
const LOOSE_FORMAT = /^\s*([\p{L}_]+)\s*(?:\((.*)\)|[:=]?(.*?))\s*$/su;

function repairPath(written: string, rootOf: RootOf): string | undefined {
  const path = /^(?:\[(?:"[^"]*"|'[^']*')\]|[\p{L}\p{M}\p{N}_.$[\]"'?*-])*/u.exec(written.trim())?.[0] ?? '';
  const [first, ...rest] = Array.from(
    path.replace(/^\$?input\.(?=\w+\.)/, '').matchAll(/\[(["'])(.*?)\1\]|[\p{L}\p{M}\p{N}_-]+|\*|\[\]/gu),
    ([step, , quoted]) => quoted ?? (step === '*' || step === '[]' ? EVERY : step),
  );
  if (typeof first !== 'string') return undefined;
  const root = isRoot(first) ? first : Object.hasOwn(ROOT_ALIASES, first) ? ROOT_ALIASES[first] : undefined;
  if (root) return rest.length > 0 ? formatToken(root, rest) : undefined;
  const misspelt = rest.length > 0 && !rootOf(first) ? (nearest(first, ROOTS) as Root | undefined) : undefined;
  return misspelt ? formatToken(misspelt, rest) : formatToken(rootOf(first) ?? 'args', [first, ...rest]);
}

function likelyFormat(name: string): string {
  return isFormatName(name) ? name : (nearest(name, FORMAT_NAMES) ?? name);
}

/** Each way to read what follows the path as formats, the likeliest first. */
function likelyFormats(written: string): string[] {
  const calls = readTokenSyntax(`{{a|${written}}}`, 0)?.formats;
  if (calls) {
    const spelled = calls.map(({ name, argument }) =>
      argument === undefined ? likelyFormat(name) : `${likelyFormat(name)}: ${JSON.stringify(argument)}`,
    );
    return [spelled.join(' | ')];
  }
  const [, name = '', inBrackets, bare] = LOOSE_FORMAT.exec(written) ?? [];
  const argument = (inBrackets ?? bare ?? '').trim();
  if (argument === '') return [];
  const asText = JSON.stringify(argument.replace(/^['"‘“]|['"’”]$/g, ''));
  return [argument, asText].map((literal) => `${likelyFormat(name)}: ${literal}`);
}

/** The valid token that a short malformed one was most likely meant to be. A repair never drops a format. */
export function repairToken(raw: string, rootOf: RootOf): string | undefined {
  const [path = '', ...formats] = raw.slice(2).replace(/\}\}$/, '').split('|');
  const plain = repairPath(path, rootOf);
  if (!plain || !loneToken(parseTemplate(plain))) return undefined;
  if (formats.length === 0) return plain;
  return likelyFormats(formats.join('|'))
    .map((written) => `${plain.slice(0, -2)} | ${written}}}`)
    .find((candidate) => loneToken(parseTemplate(candidate)));
}

/** The rule that a malformed token breaks. */
export function brokenRule(raw: string): string {
  const syntax = readTokenSyntax(raw, 0);
  const [root, key] = syntax?.path ?? [];
  if (!syntax && raw.includes('|')) {
    return `A format is written as in {{root.key | ${FORMATS.default.usage}}}, and its argument is JSON.`;
  }
  if (!syntax && raw.includes('[')) return 'An item is written as in items.0, and a key with a dot as in ["a.b"].';
  if (!isRoot(root)) return `A token is {{root.key}}, where the root is one of ${ROOTS.join(', ')}.`;
  if (key === undefined) return `Name one key of it, as in {{${root}.name}}.`;
  if (key === EVERY) return `A * cannot come straight after ${root}. Name a key first, as in {{${root}.items.*}}.`;
  if (root === 'secrets') return 'A secret takes no format and no *.';
  const name = syntax?.formats.find((call): boolean => !isValidFormat(call))?.name ?? '';
  return isFormatName(name)
    ? `Write the format as in ${FORMATS[name].usage}.`
    : `There is no such format. The formats are: ${FORMAT_NAMES.join(', ')}.`;
}
