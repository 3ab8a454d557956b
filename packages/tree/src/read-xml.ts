// Reads XML as JSON whose text stays text. The parser ignores a DTD, so it loads no entity and expands none.
import { SaxesParser } from 'saxes';
import { type Json, type JsonObject, setOwn } from './json.ts';
import { LIMITS } from './limits.ts';
import { markXmlElement, XML_TEXT } from './value-path.ts';

/** Its message says what is wrong with the text. */
export class UnreadableXmlError extends Error {}

/** XHTML is a web page, which is never a result. */
const XML_TYPE = /^(?!\s*application\/xhtml)[^;]*[/+]xml\s*(?:;|$)/i;
/** Namespaces, and the types that SOAP adds, would turn a plain text into an object. */
const NOT_DATA = /^(?:xmlns(?::|$)|(?:xsi|i):(?:type|nil)$|xml:space$)/;

interface OpenElement {
  /** Its attributes and then its children, by their full names. */
  entries: [name: string, value: Json][];
  text: string;
  isNil: boolean;
}

function open(attributes: Record<string, string>): OpenElement {
  const element: OpenElement = { entries: [], text: '', isNil: false };
  for (const name in attributes) {
    const value = attributes[name] as string;
    if (name.endsWith(':nil') && (value === 'true' || value === '1')) element.isNil = true;
    if (!NOT_DATA.test(name)) element.entries.push([`@${name}`, value]);
  }
  return element;
}

function close({ entries, text, isNil }: OpenElement): Json {
  if (isNil) return null;
  const trimmed = text.trim();
  if (entries.length === 0) return trimmed;
  const object: JsonObject = {};
  let names: Set<string> | undefined;
  for (const [name, value] of entries) {
    // A prefix is the sender's choice and may change, so it is kept only beside the same name without one.
    let key = name;
    if (name.includes(':')) {
      const local = name.replace(/^(@?)[^:]*:/, '$1');
      names ??= new Set(entries.map(([other]) => other));
      if (!names.has(local)) key = local;
    }
    const earlier = Object.hasOwn(object, key) ? object[key] : undefined;
    if (Array.isArray(earlier)) earlier.push(value);
    else setOwn(object, key, earlier === undefined ? value : [earlier, value]);
  }
  if (trimmed) object[XML_TEXT] = trimmed;
  markXmlElement(object);
  return object;
}

/** `{root: …}`, in which an attribute is `@name`, text beside it is `#text`, and a repeated element is a list. */
export function readXml(text: string): Json {
  const parser = new SaxesParser();
  const above: OpenElement[] = [];
  let current = open({});
  const addText = (piece: string): void => {
    current.text += piece;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ attributes }) => {
    if (above.push(current) > LIMITS.xmlDepth) parser.fail(`nesting exceeds the limit of ${LIMITS.xmlDepth} levels.`);
    current = open(attributes);
  });
  parser.on('closetag', ({ name }) => {
    const value = close(current);
    current = above.pop() as OpenElement;
    current.entries.push([name, value]);
  });
  parser.on('error', ({ message }) => {
    throw new UnreadableXmlError(message.replace(/^(\d+):(\d+): (.*?)\.?$/, '$3 (line $1, column $2)'));
  });
  parser.write(text.trimStart()).close();
  return close(current);
}

export function isXml(text: string, contentType = ''): boolean {
  return XML_TYPE.test(contentType) && /^\s*</.test(text);
}
