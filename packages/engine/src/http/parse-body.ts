import { isXml, type Json, JsonTooDeepError, readJson, readXml, UnreadableXmlError } from '@optree/tree';

export interface ParsedBody {
  /** What an operation reads: the JSON or the XML, or else the text; `null` for an empty body. */
  value: Json;
  /** What the trace holds. Unless the body is labelled as JSON, a string here is its exact text, so a replay can send it. */
  recorded: Json;
  /** `unusable` is text that is neither JSON nor labelled as plain text, such as a login page. */
  format: 'json' | 'xml' | 'text' | 'empty' | 'unusable' | 'too_deep' | 'bad_xml';
  /** What is wrong with `bad_xml`. */
  problem?: string;
}

const JSON_TYPE = /^[^;]*\bjson\b/i;
const PLAIN_TYPE = /^\s*text\/plain\b/i;

function parseXmlBody(text: string): ParsedBody {
  try {
    return { value: readXml(text), recorded: text, format: 'xml' };
  } catch (error) {
    if (!(error instanceof UnreadableXmlError)) throw error;
    return { value: text, recorded: text, format: 'bad_xml', problem: error.message };
  }
}

/**
 * An object or a list is JSON under any label. The code `12E4` and the version `1.10` are valid JSON too, so plain text
 * stays text, and under any other label such a value is JSON only if that keeps its spelling.
 */
export function parseBody(text: string | null, contentType = ''): ParsedBody {
  if (text === null || !/\S/.test(text)) return { value: null, recorded: null, format: 'empty' };
  if (isXml(text, contentType)) return parseXmlBody(text);
  const isPlain = PLAIN_TYPE.test(contentType);
  let value: Json;
  try {
    value = readJson(text).value;
  } catch (error) {
    const format = error instanceof JsonTooDeepError ? 'too_deep' : isPlain ? 'text' : 'unusable';
    return { value: text, recorded: text, format };
  }
  if ((typeof value === 'object' && value !== null) || JSON_TYPE.test(contentType)) {
    return { value, recorded: value, format: 'json' };
  }
  const isJson = !isPlain && (typeof value === 'string' || `${value}` === text.trim());
  return isJson ? { value, recorded: text, format: 'json' } : { value: text, recorded: text, format: 'text' };
}
