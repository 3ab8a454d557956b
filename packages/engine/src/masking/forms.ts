import { escapeJson, escapeXml, formEncode, percentEncode } from '../http/escapes.ts';

/** Partial forms of a shorter value would also match innocent text. */
const DISTINCTIVE_LENGTH = 12;
/** What a URL parser escapes when a script puts a value in a query, or in a path, as it is. */
const ESCAPED_IN_QUERY = /[^!$-&(-;=?-~]+/g;
const ESCAPED_IN_PATH = /[^!$-;=@-\]_a-z|~]+/g;

function hexOf(character: string, digits: number): string {
  return character.charCodeAt(0).toString(16).padStart(digits, '0');
}

function strictlyEncode(text: string): string {
  return percentEncode(text).replaceAll(/[!'()*]/g, (character) => `%${hexOf(character, 2).toUpperCase()}`);
}

/** Encoders disagree on which characters they leave alone, and on the case of their hex. */
function urlForms(value: string): string[] {
  const [component, strict] = [percentEncode(value), strictlyEncode(value)];
  return [
    component,
    component.replaceAll("'", '%27'),
    strict,
    strict.replaceAll('%2F', '/'),
    strict.replaceAll('%20', '+'),
    formEncode(value),
    encodeURI(value.toWellFormed()),
    value.replaceAll(ESCAPED_IN_QUERY, strictlyEncode),
    value.replaceAll(ESCAPED_IN_PATH, strictlyEncode),
  ].flatMap((form) => [form, form.replaceAll(/%[0-9A-F]{2}/g, (hex) => hex.toLowerCase())]);
}

function jsonForms(value: string): string[] {
  const escaped = escapeJson(value);
  const ascii = escaped.replaceAll(/[^ -~]/g, (character) => `\\u${hexOf(character, 4)}`);
  return [escaped, ascii].flatMap((form) => [form, form.replaceAll('/', '\\/'), escapeJson(form)]);
}

function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  const forms = [bytes.toString('base64'), bytes.toString('base64').replaceAll('=', '')];
  // Inside a longer encoded text the value starts at any of three offsets, and shares its edge characters.
  for (const offset of value.length < DISTINCTIVE_LENGTH ? [] : [0, 1, 2]) {
    forms.push(bytes.subarray(offset, bytes.length - ((bytes.length - offset) % 3)).toString('base64'));
  }
  return forms.flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_'), percentEncode(form)]);
}

/** The ways in which a value may be spelled by the time it comes back in a request, an answer or a log. */
export function formsOf(value: string): string[] {
  const forms = [value, value.trim(), ...base64Forms(value)];
  if (/[^\w.-]/.test(value)) {
    const json = escapeJson(value);
    forms.push(...urlForms(value), ...jsonForms(value), escapeXml(value));
    // JSON travels in queries, forms and base64, and so do forms.
    forms.push(
      percentEncode(json),
      formEncode(json),
      escapeXml(json),
      ...[json, formEncode(value)].flatMap(base64Forms),
    );
  }
  // A host name is lower-cased before it reaches an error message.
  if (value.length >= DISTINCTIVE_LENGTH) forms.push(value.toLowerCase());
  return [...new Set(forms)];
}
