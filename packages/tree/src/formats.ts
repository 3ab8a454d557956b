// The formats that a token can pass its value through, as in `{{args.note | default: "none"}}`.
import type { Json } from './json.ts';

interface Format {
  /** How it is written, for the message that refuses a wrong argument. */
  usage: string;
  /** `argument` is `undefined` if none was written. */
  accepts(argument: Json | undefined): boolean;
  /** `value` is `undefined` if it is missing. */
  apply(value: Json | undefined, argument: Json | undefined): Json | undefined;
}

export const FORMATS = {
  default: {
    usage: 'default: "none"',
    accepts: (argument) => argument !== undefined,
    apply: (value, fallback) => (value === undefined || value === null || value === '' ? fallback : value),
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

/** One `| name: argument` of a token. */
export interface FormatCall<Name extends string = FormatName> {
  name: Name;
  argument: Json | undefined;
}

export function isFormatName(name: string): name is FormatName {
  return Object.hasOwn(FORMATS, name);
}

export function applyFormats(value: Json | undefined, formats: readonly FormatCall[]): Json | undefined {
  let formatted = value;
  for (const { name, argument } of formats) formatted = FORMATS[name].apply(formatted, argument);
  return formatted;
}

/** What a token's last `default` gives in place of a missing value, or `undefined` if it has none. */
export function defaultOf({ formats }: { formats: readonly FormatCall[] }): Json | undefined {
  return formats.findLast(({ name }) => name === 'default')?.argument;
}
