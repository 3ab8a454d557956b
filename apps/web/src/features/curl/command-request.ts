export type Header = [name: string, value: string];

/** A request as a command spells it. Any of its texts may hold variables. */
export interface CommandRequest {
  method: string;
  url: string;
  headers: Header[];
  body?: string;
  login?: { username: string; password: string };
  timeout?: number;
  followsRedirects?: boolean;
  retries?: number;
  /** Each way in which the operation will differ from the command, as a sentence. */
  notes: string[];
}

export function headerOf(headers: readonly Header[], name: string): string | undefined {
  return headers.find(([each]) => each.toLowerCase() === name.toLowerCase())?.[1];
}
