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
 * The text that a trace's body stands for. A string is that very text, unless the body is labelled as JSON: then it is
 * a JSON string, or else text that did not parse, which only the caller can know by `wasJson`.
 */
export function wireText(message: Message, wasJson = true): string {
  const { body } = message;
  if (typeof body !== 'string') return body === null ? '' : JSON.stringify(body);
  return saysJson(message) && (wasJson || parses(body)) ? JSON.stringify(body) : body;
}
