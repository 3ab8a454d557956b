// Helpers for the wording of messages.

/** "1 problem", "2,000 operations". */
export function plural(count: number, noun: string): string {
  // The first use of a locale loads its data, which takes a browser longer than a frame.
  return `${count < 1000 ? count : count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Text cut to a length, with an ellipsis if anything was lost. */
export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

/** The message of a thrown value, which need not be an `Error`. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** `send_dtmf` as `SendDtmf`. */
export function pascalCase(name: string): string {
  return name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}
