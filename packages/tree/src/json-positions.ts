// Finds things in JSON text, for messages that name a line.
import { type JSONPath, printParseErrorCode, visit } from 'jsonc-parser';
import type { SourcePosition } from './issue.ts';

const QUOTES = 'names and text go in straight double quotes';
const NO_COMMENTS = 'JSON has no comments';
const BAD_NUMBER = 'this is not a number as JSON writes one';
const BAD_ESCAPE = 'a backslash in text must be written \\\\';

const CAUSES: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: QUOTES,
  InvalidNumberFormat: BAD_NUMBER,
  UnexpectedEndOfNumber: BAD_NUMBER,
  PropertyNameExpected: 'a name in double quotes is missing here, or the comma before is one too many',
  ValueExpected: 'a value is missing here, or the comma before is one too many',
  ColonExpected: 'a colon is missing before this',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more after the end of the value',
  InvalidCommentToken: NO_COMMENTS,
  UnexpectedEndOfComment: NO_COMMENTS,
  UnexpectedEndOfString: 'this text has no closing quote on its line. A line break in text is written \\n',
  InvalidUnicode: '\\u must be followed by four hex digits',
  InvalidEscapeCharacter: BAD_ESCAPE,
  InvalidCharacter: 'this text holds a control character. A tab in text is written \\t',
  '<unknown ParseErrorCode>': 'this cannot be read',
};

const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7})$/;

function unexpected(symbol: string): string {
  if (CONFLICT_MARKER.test(symbol)) return 'a merge conflict has not been resolved';
  const shown = symbol.slice(0, 40).replace(/[\p{C}\p{Z}]/gu, (invisible) => {
    return `<U+${invisible.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`;
  });
  return `${shown} is unexpected: ${QUOTES}`;
}

/** The first mistake in text that `JSON.parse` refused. Its own message differs by browser, and often has no line. */
export function firstJsonMistake(text: string): SourcePosition & { cause: string } {
  let first: (SourcePosition & { cause: string }) | undefined;
  const onError = (code: number, offset: number, length: number, line: number, character: number): void => {
    if (first) return;
    const name = printParseErrorCode(code);
    const cause = name === 'InvalidSymbol' ? unexpected(text.slice(offset, offset + length)) : CAUSES[name];
    first = { line: line + 1, column: character + 1, cause: offset < text.length ? cause : 'it ends too soon' };
  };
  visit(text, { onError }, { disallowComments: true });
  return first ?? { line: 1, column: 1, cause: CAUSES['<unknown ParseErrorCode>'] };
}

/** Returns where a dotted path is written or, if it is not there, the closest value that would hold it. */
export function jsonLocator(text: string): (path: string) => SourcePosition {
  const positions = new Map<string, SourcePosition>();
  const note = (path: JSONPath, line: number, character: number): void => {
    const dotted = path.join('.');
    if (!positions.has(dotted)) positions.set(dotted, { line: line + 1, column: character + 1 });
  };
  visit(text, {
    onObjectProperty: (name, _offset, _length, line, character, path) => note([...path(), name], line, character),
    onLiteralValue: (_value, _offset, _length, line, character, path) => note(path(), line, character),
    onObjectBegin: (_offset, _length, line, character, path) => note(path(), line, character),
    onArrayBegin: (_offset, _length, line, character, path) => note(path(), line, character),
  });
  return function locate(path: string): SourcePosition {
    return positions.get(path) ?? locate(path.slice(0, Math.max(0, path.lastIndexOf('.'))));
  };
}
