/** A copy with one field set in its place, or with `undefined`, removed. */
export function withField<Shape extends object, Key extends keyof Shape & string>(
  source: Shape,
  key: Key,
  value: Shape[Key] | undefined,
): Shape {
  const entries = Object.entries({ ...source, [key]: value });
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined)) as Shape;
}

/** Leaves an empty text, list or object out of what is stored. */
export function unlessEmpty<Value extends string | object>(value: Value): Value | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}
