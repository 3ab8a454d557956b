import type { Json } from '@optree/tree';

interface Message {
  headers: Record<string, string>;
  body: Json;
}

export function headerOf({ headers }: Pick<Message, 'headers'>, name: string): string | undefined {
  return Object.entries(headers).find(([each]) => each.toLowerCase() === name)?.[1];
}

export function saysJson(message: Message): boolean {
  return /\bjson\b/i.test(headerOf(message, 'content-type') ?? '');
}

function parses(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * The text that a trace's body stands for. A trace holds JSON parsed, so a string is either a JSON string or text
 * that is not JSON. Unless the caller knows which, the `Content-Type` decides.
 */
export function wireText(message: Message, wasJson: boolean = saysJson(message)): string {
  const { body } = message;
  if (typeof body !== 'string') return body === null ? '' : JSON.stringify(body);
  return wasJson || parses(body) ? JSON.stringify(body) : body;
}
