import { endWord, literal, separators, splitWords } from './split-words.ts';
import { variable } from './variables.ts';

/** `%C3%A9` is a letter in a URL, and not the variable C3. */
export const CMD_VARIABLE: RegExp = /%(?![\dA-Fa-f]{2}\w*%[\dA-Fa-f]{2})([A-Za-z_]\w*)%/g;

/** What cmd hands to the program: one line, without the carets that stand outside quotes. */
function commandLine(command: string, notes: string[]): string {
  const expanded = command.replace(CMD_VARIABLE, (_, name) => variable(name));
  return splitWords(expanded, [
    // A caret before a line break joins the lines, and keeps a second break.
    [/\^[ \t]*\n(\n?)/y, literal],
    [/\^(.?)/y, literal],
    [/("[^"]*"?|[^\S\n]+|[\w;#]+)/y, literal],
    ...separators(notes),
    [/(.)/sy, literal],
  ]).join(' ');
}

/** Windows halves backslashes only before a quote. */
function readQuoted(_match: string, inside: string): string {
  return inside.replace(
    /(?<!\\)((?:\\\\)*)(?:[\\"](")|$)/g,
    (_, slashes, quote = '') => slashes.slice(slashes.length / 2) + quote,
  );
}

/** Browsers double every backslash. The operation gets what the browser sent. */
function readBrowserQuoted(_match: string, inside: string): string {
  return inside.replace(/\\([\\"])/g, '$1');
}

/** The words as cmd, and then a Windows program's own reading of its arguments, make them. */
export function cmdWords(command: string, notes: string[]): string[] {
  return splitWords(commandLine(command, notes), [
    [/\s+/y, endWord],
    [/"((?:[^"\\]|\\.|"")*)"/sy, /\s\^"/.test(command) ? readBrowserQuoted : readQuoted],
    [/\\(")/y, literal],
    [/(\w+|[^"])/y, literal],
  ]);
}
