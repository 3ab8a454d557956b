const SURROGATE = /[\ud800-\udfff]/;
/** Escapes and modifiers whose meaning depends on the `u` flag. */
const UNICODE_SYNTAX = /\\[pPu]|\(\?[-ims]/;

/**
 * Any JavaScript pattern is allowed. It is matched without the `u` flag wherever that makes no difference,
 * because V8's linear-time engine takes no pattern that has the flag.
 */
export function compilePattern(pattern: string): { test(text: string): boolean; toString(): string } {
  let unicode: RegExp;
  try {
    unicode = new RegExp(pattern, 'u');
  } catch {
    // Some patterns, such as `[\w\_]`, are valid only without the flag.
    return new RegExp(pattern);
  }
  if (UNICODE_SYNTAX.test(pattern) || SURROGATE.test(pattern)) return unicode;
  const plain = new RegExp(pattern);
  // Ajv tells patterns apart by their text.
  return { test: (text) => (SURROGATE.test(text) ? unicode : plain).test(text), toString: () => `${unicode}` };
}
