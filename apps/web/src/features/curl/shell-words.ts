// Splits a command into its words, in each shell that a browser copies a request for.

const UNCLOSED = 'The command has a quote that is never closed.';

const C_ESCAPES: Record<string, string> = {
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
  v: '\v',
  a: '\x07',
  e: '\x1b',
};

function unescapeC(text: string): string {
  return text.replace(/\\(?:x([\da-f]{1,2})|u([\da-f]{4})|([0-7]{1,3})|(.))/gis, (_, hex, unicode, octal, char) => {
    if (char) return C_ESCAPES[char] ?? char;
    return String.fromCharCode(octal ? Number.parseInt(octal, 8) : Number.parseInt(hex ?? unicode, 16));
  });
}

/** A piece of a word, by a sticky pattern, with the text that it stands for. `null` ends the word. */
type Rule = readonly [pattern: RegExp, read: (match: string, inside: string) => string | null];

const literal = (_match: string, inside: string): string => inside;

function split(command: string, rules: readonly Rule[]): string[] {
  const words: string[] = [];
  let word: string | null = null;
  for (let at = 0; at < command.length; ) {
    const rule = rules.find(([pattern]) => {
      pattern.lastIndex = at;
      return pattern.test(command);
    });
    if (!rule) throw new Error(UNCLOSED);
    rule[0].lastIndex = at;
    const [match, inside = ''] = rule[0].exec(command) as RegExpExecArray;
    const piece = rule[1](match, inside);
    if (piece === null && word !== null) words.push(word);
    word = piece === null ? null : (word ?? '') + piece;
    at += match.length;
  }
  return word === null ? words : [...words, word];
}

const BASH: Rule[] = [
  // What follows a pipe or a `;` is another command.
  [/(?:[|;]|&&|(?<=\s)[>#&]).*/sy, () => null],
  [/\s+|\\[ \t]*\n/y, () => null],
  [/\$'((?:[^'\\]|\\.)*)'/sy, (_, inside) => unescapeC(inside)],
  [/'([^']*)'/y, literal],
  [/"((?:[^"\\]|\\.)*)"/sy, (_, inside) => inside.replace(/\\(?:\n|(["\\$`]))/g, '$1')],
  [/\\(.)/sy, literal],
  [/([^'"])/y, literal],
];

/** How a Windows program reads its arguments: backslashes are plain, but before a quote. */
const WINDOWS: Rule[] = [
  [/\s+/y, () => null],
  [
    /"((?:[^"\\]|\\.|"")*)"/sy,
    (_, inside) => inside.replace(/\\([\\"])|"(")/g, (_escape, escaped, doubled) => escaped ?? doubled),
  ],
  [/([^"])/y, literal],
];

const POWERSHELL_ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function unescapePowerShell(text: string): string {
  return text.replace(/`(.)|"(")|\$\(\[char\](\d+)\)/gs, (_, escaped, quote, code) =>
    code ? String.fromCharCode(Number(code)) : (quote ?? POWERSHELL_ESCAPES[escaped] ?? escaped),
  );
}

const POWERSHELL: Rule[] = [
  [/\s+|`\n/y, () => null],
  [/"((?:[^"`]|`.|"")*)"/sy, (_, inside) => unescapePowerShell(inside)],
  [/'((?:[^']|'')*)'/y, (_, inside) => inside.replaceAll("''", "'")],
  [/([^'"])/y, literal],
];

/** The names and strings of a PowerShell script, without its punctuation. */
export function powerShellWords(script: string): string[] {
  return split(script, [[/[;,()={}@]+/y, () => null], ...POWERSHELL]);
}

/** The words of a `curl` command, as bash, cmd or PowerShell would pass them. */
export function curlWords(command: string): string[] {
  // What is in quotes says nothing of the shell.
  const bare = command.replace(/\\'|\$'(?:[^'\\]|\\.)*'|'[^']*'/gs, "''");
  if (/^\S+\s+(?:-\S+\s+)*\^"|\s\^\n/.test(bare)) {
    // cmd takes a caret off any character. A caret before a line break joins the lines, and keeps a second break.
    return split(
      command.replace(/\^\n(\n?)|\^(.)/gs, (_, kept, char) => kept ?? char),
      WINDOWS,
    );
  }
  return split(command, /\s`\n/.test(bare) ? POWERSHELL : BASH);
}
