import { endWord, literal, type Rule, refuseExpansion, separators, splitWords } from './split-words.ts';
import { variable } from './variables.ts';

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v', a: '\x07', e: '\x1b' };
const EXPANSION = /\$(?:(?:env:)?\w+|\{(?:env:)?\w+\}|\((?:\$env:\w+\)|\[char\]\d+\))?)/iy;
const IN_DOUBLE_QUOTES = new RegExp(`\`(.)|"(")|${EXPANSION.source}`, 'gis');

function expand(written: string): string {
  const name = /\b(\w+)[})]?$/.exec(written)?.[1] ?? refuseExpansion(written);
  return written.includes('[') ? String.fromCharCode(Number(name)) : variable(name);
}

function readDoubleQuoted(_match: string, inside: string): string {
  return inside.replace(IN_DOUBLE_QUOTES, (written, escaped, quote) =>
    escaped ? (ESCAPES[escaped] ?? escaped) : (quote ?? expand(written)),
  );
}

const CONTINUATION: Rule = [/`[ \t]*\n/y, endWord];
const SINGLE_QUOTED: Rule = [/'((?:[^']|'')*)'/y, (_, inside) => inside.replaceAll("''", "'")];

/** The names and strings of a PowerShell script, without its punctuation. */
export function scriptWords(script: string): string[] {
  return splitWords(script, [
    CONTINUATION,
    [/[\s;,()={}@]+/y, endWord],
    [/"((?:[^"`]|`.|"")*)"/sy, readDoubleQuoted],
    SINGLE_QUOTED,
    [/\$env:\w+/iy, expand],
    [/([^'"])/y, literal],
  ]);
}

/** The words that PowerShell passes to curl. */
export function powerShellWords(command: string, notes: string[]): string[] {
  const words = splitWords(command, [
    CONTINUATION,
    ...separators(notes),
    // Postman writes a quote inside quotes as bash does, whatever continues its lines.
    [/"((?:[^"`\\]|`.|\\"|\\(?!")|"")*)"/sy, readDoubleQuoted],
    [/(?<=')\\(')/y, literal],
    SINGLE_QUOTED,
    [EXPANSION, expand],
    [/`(.)/y, literal],
    [/([\w./:=-]+|[^'"])/y, literal],
  ]);
  // Before PowerShell 7.3, a quote reached a program only with a backslash before it.
  return words.map((word) => (word.includes('"') && !/(?<!\\)"/.test(word) ? word.replace(/\\([\\"])/g, '$1') : word));
}
