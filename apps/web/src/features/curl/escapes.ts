/** How one kind of text writes the characters that it cannot hold as they are. */
export interface Escapes {
  pattern: RegExp;
  read(written: string): string;
}

const XML_ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** One character's UTF-8 bytes. Any other `%` stays as it is written. */
const PERCENT_CHARACTER =
  /%[0-7][\da-f]|%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}|%f[0-4](?:%[89ab][\da-f]){3}/gi;

function readForm(written: string): string {
  return new URLSearchParams(`=${written}`).get('') as string;
}

export const NONE: Escapes = { pattern: /(?!)/g, read: String };
export const PERCENT: Escapes = { pattern: PERCENT_CHARACTER, read: readForm };
export const FORM: Escapes = { pattern: new RegExp(`\\+|${PERCENT_CHARACTER.source}`, 'gi'), read: readForm };
export const JSON_STRING: Escapes = {
  pattern: /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g,
  read: (written) => JSON.parse(`"${written}"`),
};
export const XML: Escapes = {
  pattern: /&(?:amp|lt|gt|quot|apos|#\d{1,6}|#x[\da-fA-F]{1,5});/g,
  read: (written) => XML_ENTITIES[written.slice(1, -1)] ?? String.fromCodePoint(Number(`0${written.slice(2, -1)}`)),
};

export function decode(text: string, { pattern, read }: Escapes): string {
  return text.replace(pattern, (written) => read(written));
}

/** Where the decoded text's character at `index` is written in `text`. */
export function writtenIndexes(text: string, { pattern, read }: Escapes): (index: number) => number {
  const indexes: number[] = [];
  let done = 0;
  for (const { 0: written, index } of text.matchAll(pattern)) {
    while (done < index) indexes.push(done++);
    for (let count = read(written).length; count > 0; count--) indexes.push(index);
    done += written.length;
  }
  return (index) => indexes[index] ?? done + index - indexes.length;
}
