// The bodies that curl builds from its `--data` and `--form` options.
import type { Argument } from './curl-arguments.ts';

export function refuseFile(name: string): never {
  const source = name === '-' ? 'its standard input' : `the file ${name}`;
  throw new Error(`The command sends ${source}, which an operation cannot do. Put the text in the command.`);
}

/** Leaves variables as they are, since a run encodes their values. */
function encode(text: string): string {
  return text.replace(/[^\w.~\uFDD0\uFDD1-]+/g, (run) =>
    new URLSearchParams([['', run]]).toString().slice(1).replaceAll('*', '%2A'),
  );
}

/** Reads `content`, `=content` and `name=content`, as `--data-urlencode` and `--url-query` take them. */
export function encodePair(pair: string): string {
  const nameEnd = pair.indexOf('=') + 1;
  if (nameEnd === 0 && pair.includes('@')) refuseFile(pair.slice(pair.indexOf('@') + 1));
  return pair.slice(0, nameEnd).replace(/^=/, '') + encode(pair.slice(nameEnd));
}

export function joinData(data: readonly Argument[]): string {
  let text = '';
  for (const [option, value] of data) {
    if (option !== 'data-raw' && value.startsWith('@') && option !== 'data-urlencode') refuseFile(value.slice(1));
    if (text !== '' && option !== 'json') text += '&';
    text += option === 'data-urlencode' ? encodePair(value) : value;
  }
  return text;
}

function readContent(name: string, written: string): { content: string; type?: string } {
  if (/^[@<]/.test(written)) refuseFile(written.slice(1).split(';')[0] as string);
  const [whole, quoted, plain = ''] = /^\s*(?:"((?:[^"\\]|\\.)*)"\s*|([^;]*))/s.exec(written) as RegExpExecArray;
  const settings = written.slice(whole.length);
  const type = /^;\s*type=(.+)/s.exec(settings)?.[1];
  if (written.startsWith('(') || (settings && !type) || /;\s*(?:filename|headers|encoder)=/.test(settings)) {
    throw new Error(`The form field ${name} has more than a text and a type. If it is all text, use --form-string.`);
  }
  return { content: quoted?.replace(/\\(["\\])/g, '$1') ?? plain.trim(), type };
}

/** A multipart body of text fields. */
export function joinForm(fields: readonly Argument[], boundary: string, useBackslashes: boolean): string {
  const parts = fields.map(([option, field]) => {
    const [name = '', written] = field.split(/=(.*)/s);
    if (written === undefined) throw new Error('A form field needs a name, = and a value.');
    const { content, type } = option === 'form' ? readContent(name, written) : { content: written, type: undefined };
    const escaped = useBackslashes ? name.replace(/["\\]/g, '\\$&') : name.replace(/["\r\n]/g, encodeURIComponent);
    const disposition = `Content-Disposition: form-data${name && `; name="${escaped}"`}`;
    return [`--${boundary}`, disposition, ...(type ? [`Content-Type: ${type}`] : []), '', content];
  });
  return [...parts.flat(), `--${boundary}--`, ''].join('\r\n');
}
